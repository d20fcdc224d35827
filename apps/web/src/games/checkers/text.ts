import { catalogue } from '../../platform/i18n/catalogue';
import type english from '../../locales/en/checkers';

export const text = catalogue(
  import.meta.glob<{ default: typeof english }>('../../locales/*/checkers.ts'),
);
