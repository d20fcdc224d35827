import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/stacks-review';

export const coachText = catalogue(
  import.meta.glob<{ default: typeof english }>('../../../locales/*/stacks-review.ts'),
);
