import { catalogue } from '../i18n/catalogue';
import type english from '../../locales/en/common';

export const common = catalogue<typeof english>(import.meta.glob('../../locales/*/common.ts'));
