import type english from '../../locales/en/review';
import { catalogue } from '../../platform/i18n/catalogue';

export const reviewText = catalogue(
  import.meta.glob<{ default: typeof english }>('../../locales/*/review.ts'),
);
