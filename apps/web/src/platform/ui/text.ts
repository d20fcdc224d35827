import { catalogue } from '../i18n/catalogue';
import type english from '../../locales/en/common';

export const common = catalogue(
  import.meta.glob<{ default: typeof english }>('../../locales/*/common.ts'),
);
