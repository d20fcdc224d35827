import type en from '../en/home';

export default {
  tagline: "Deux jeux d'hexagones. Sans pub, sans attente.",
  checkersPitch: "Fais traverser l'étoile à tes dix billes.",
  stacksPitch: 'Assortis les piles et déclenche une cascade.',
  carryOn: 'Reprendre',
  modes: 'Modes',
  rules: 'Règles',
  account: (name) => (name ? `Compte : ${name}` : 'Compte'),
  more: 'Plus',
} satisfies typeof en;
