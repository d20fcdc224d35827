import { catalogue } from '../../platform/i18n/catalogue';
import type english from '../../locales/en/online';

export const onlineText = catalogue<typeof english>(import.meta.glob('../../locales/*/online.ts'));
