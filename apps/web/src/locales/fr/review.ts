import { formatNumber } from '../../platform/i18n/format';
import type en from '../en/review';

export default {
  replay: 'Replay',
  position: 'Position dans la partie',
  stepOf: (step, last) => `${formatNumber(step)} sur ${formatNumber(last)}`,
  first: 'Au début',
  previous: 'Coup précédent',
  watch: 'Regarder',
  pause: 'Pause',
  next: 'Coup suivant',
  last: 'À la fin',
  copied: 'Copié',
  copiedAdvice: 'Copié. Colle-le dans un message.',
  copyByHand: 'Copie ceci et envoie-le :',
  faults: {
    damaged: 'Ce lien est coupé ou abîmé. Redemande-le.',
    newer:
      'Cette partie demande un Sixfold plus récent. Vérifie les mises à jour dans les réglages.',
    missing: "Cette partie n'est pas sur cet appareil.",
  },
} satisfies typeof en;
