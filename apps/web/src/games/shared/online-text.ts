import { catalogue } from '../../platform/i18n/catalogue';
import type english from '../../locales/en/online';

export const onlineText = catalogue(
  import.meta.glob<{ default: typeof english }>('../../locales/*/online.ts'),
);
