import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/stacks-review';

export const coachText = catalogue<typeof english>(
  import.meta.glob('../../../locales/*/stacks-review.ts'),
);
