import { catalogue } from '../i18n/catalogue';
import type english from '../../locales/en/device';

export const deviceText = catalogue(
  import.meta.glob<{ default: typeof english }>('../../locales/*/device.ts'),
);
