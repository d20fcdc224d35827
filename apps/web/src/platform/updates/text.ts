import { catalogue } from '../i18n/catalogue';
import type english from '../../locales/en/device';

export const deviceText = catalogue<typeof english>(import.meta.glob('../../locales/*/device.ts'));
