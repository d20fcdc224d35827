import type en from '../en/device';

export default {
  install: 'Installer',
  installTitle: 'Installer Sixfold',
  installPitch: "Sur ton écran d'accueil, même hors ligne.",
  noThanks: 'Non merci',
  tapShare: 'Dans Safari, touche Partager',
  addToHomeScreen: "Choisis « Sur l'écran d'accueil »",
  separateStorage:
    "L'appli installée démarre à vide. Pour garder tes parties, choisis d'abord un pseudo ou exporte-les dans les réglages.",
  offline: {
    ready: 'Prêt à jouer hors ligne',
    preparing: 'Pas encore prêt à jouer hors ligne',
    impossible: 'Il faut une adresse HTTPS pour jouer hors ligne',
  },
  migration: {
    title: 'Reprise de tes parties',
    working: 'Sixfold a été mis à jour. Cela prend un instant.',
    blocked:
      "Tes parties sont intactes, mais ne peuvent pas encore s'ouvrir. Ferme les autres onglets de Sixfold, ou libère de la place sur cet appareil.",
    playMeanwhile: 'Jouer en attendant',
  },
  storage: {
    unavailable: 'Stockage indisponible. Tu peux jouer, mais tes parties ne sont pas enregistrées.',
    silent: 'Le stockage ne répond pas. Tes parties reviendront dès qu’il répondra.',
    full: 'Stockage plein. Tu peux jouer, mais tes parties ne sont pas enregistrées.',
    damaged: 'Une sauvegarde abîmée a été mise de côté. Tes autres parties sont intactes.',
    newer:
      "Une sauvegarde d'une version plus récente est restée intacte. Mets Sixfold à jour pour l'ouvrir et enregistrer.",
  },
} satisfies typeof en;
