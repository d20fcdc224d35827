import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/checkers-replay';

export const coachText = catalogue<typeof english>(
  import.meta.glob('../../../locales/*/checkers-replay.ts'),
);
