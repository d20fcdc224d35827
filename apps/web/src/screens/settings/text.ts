import { catalogue } from '../../platform/i18n/catalogue';
import type english from '../../locales/en/settings';

export const settingsText = catalogue(
  import.meta.glob<{ default: typeof english }>('../../locales/*/settings.ts'),
);
