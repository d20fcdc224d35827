import { catalogue } from '../../platform/i18n/catalogue';
import type english from '../../locales/en/review';

export const reviewText = catalogue(
  import.meta.glob<{ default: typeof english }>('../../locales/*/review.ts'),
);
