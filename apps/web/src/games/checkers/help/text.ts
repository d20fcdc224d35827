import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/checkers-help';

export const helpText = catalogue<typeof english>(
  import.meta.glob('../../../locales/*/checkers-help.ts'),
);
