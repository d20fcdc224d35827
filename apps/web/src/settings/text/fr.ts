import { formatNumber, plural } from '../../i18n/format';
import type en from './en';

export default {
  display: 'Affichage',
  language: 'Langue',
  theme: 'Thème',
  auto: 'Auto',
  light: 'Clair',
  dark: 'Sombre',
  animationSpeed: 'Vitesse des animations',
  slow: 'Lente',
  normal: 'Normale',
  fast: 'Rapide',
  game: 'Jeu',
  sound: 'Son',
  vibration: 'Vibrations',
  noVibration: 'Indisponible sur cet appareil',
  symbols: 'Symboles',
  symbolsHint: 'Une forme par couleur',
  noTools: 'Jouer sans outils',
  noToolsHint: 'Masque Marteau et Relancer dans Stacks',
  data: 'Compte et données',
  account: 'Compte',
  dataHint: "Garde tes parties dans un fichier, ou ajoute celles d'un autre appareil. Sans compte.",
  export: 'Exporter',
  import: 'Importer',
  working: 'Un instant…',
  exported: (count) => plural(count, '# partie exportée.', '# parties exportées.'),
  imported: (count) =>
    count === 0
      ? 'Tu as déjà toutes les parties de ce fichier.'
      : plural(count, '# partie ajoutée.', '# parties ajoutées.'),
  nothingChanged: "Rien n'a été modifié.",
  faults: {
    tooLarge: (megabytes) => `Ce fichier dépasse ${formatNumber(megabytes)} Mo.`,
    notAnExport: () => "Ce fichier n'a pas été exporté depuis les réglages de Sixfold.",
    cutShort: () => 'Ce fichier est abîmé ou incomplet.',
    newer: () => "Ce fichier vient d'une version plus récente : mets d'abord Sixfold à jour.",
    badGame: (number) => `La partie ${formatNumber(number)} de ce fichier est abîmée.`,
    storage: () => 'Stockage plein ou indisponible.',
  },
  app: 'Application',
  version: 'Version',
  checkForUpdates: 'Vérifier les mises à jour',
  update: {
    checking: 'Vérification…',
    updating: 'Mise à jour…',
    upToDate: 'Sixfold est à jour.',
    offline: 'Tu es hors ligne. Réessaie une fois en ligne.',
    failed: 'Le téléchargement a échoué. Cette version fonctionne toujours.',
  },
} satisfies typeof en;
