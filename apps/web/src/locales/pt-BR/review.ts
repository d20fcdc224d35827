import { formatNumber } from '../../platform/i18n/format';
import type en from '../en/review';

export default {
  replay: 'Rever a partida',
  position: 'Posição na partida',
  stepOf: (step, last) => `${formatNumber(step)} de ${formatNumber(last)}`,
  first: 'Ir para o início',
  previous: 'Jogada anterior',
  watch: 'Assistir',
  pause: 'Pausar',
  next: 'Próxima jogada',
  last: 'Ir para o fim',
  copied: 'Copiado',
  copiedAdvice: 'Copiado. Cole em uma mensagem.',
  copyByHand: 'Copie isto e envie:',
  faults: {
    damaged: 'Este link está cortado ou danificado. Peça de novo.',
    newer:
      'Esta partida precisa de um Sixfold mais novo. Verifique as atualizações nas configurações.',
    missing: 'Esta partida não está neste aparelho.',
  },
} satisfies typeof en;
