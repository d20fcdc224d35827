import { catalogue } from '../../platform/i18n/catalogue';
import type english from '../../locales/en/settings';

export const settingsText = catalogue<typeof english>(
  import.meta.glob('../../locales/*/settings.ts'),
);
