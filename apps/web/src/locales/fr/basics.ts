import type en from '../en/basics';

export default {
  name: 'Français',
  isZeroSingular: true,
  failure: {
    title: 'Un problème est survenu',
    advice: 'Tes parties enregistrées sont intactes.',
    reload: 'Recharger',
    home: 'Accueil',
  },
} satisfies typeof en;
