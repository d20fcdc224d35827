import type english from '../../locales/en/common';
import { catalogue } from '../i18n/catalogue';

export const common = catalogue(
  import.meta.glob<{ default: typeof english }>('../../locales/*/common.ts'),
);
