import { catalogue } from '../../platform/i18n/catalogue';
import type english from '../../locales/en/review';

export const reviewText = catalogue<typeof english>(import.meta.glob('../../locales/*/review.ts'));
