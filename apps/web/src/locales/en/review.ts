import { formatNumber } from '../../platform/i18n/format';

export default {
  replay: 'Replay',
  position: 'Position in the game',
  stepOf: (step: number, last: number) => `${formatNumber(step)} of ${formatNumber(last)}`,
  first: 'To the start',
  previous: 'Previous move',
  watch: 'Watch',
  pause: 'Pause',
  next: 'Next move',
  last: 'To the end',
  copied: 'Copied',
  copiedAdvice: 'Copied. Paste it into a message.',
  copyByHand: 'Copy this and send it:',
  faults: {
    damaged: 'This link is cut short or damaged. Ask for it again.',
    newer: 'This game needs a newer Sixfold. Check for updates in the settings.',
    missing: 'This game is not on this device.',
  },
};
