import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/stacks-help';

export const text = catalogue<typeof english>(
  import.meta.glob('../../../locales/*/stacks-help.ts'),
);
