import type en from '../en/stacks-result';

export default {
  won: 'Niveau réussi !',
  allPlaced: 'Toutes les piles sont posées',
  timeUp: 'Temps écoulé',
  over: 'Partie terminée',
  newRecord: 'Nouveau record !',
  bestCombo: 'Meilleur combo',
  stacksPlaced: 'Piles posées',
  shortBy: (points) => `À ${points} de l'objectif.`,
  nextStar: (combo) => `Gagne avec un combo de ${combo} pour une étoile de plus.`,
  nextLevel: 'Niveau suivant',
  leaderboard: 'Classement',
  review: 'Revoir',
} satisfies typeof en;
