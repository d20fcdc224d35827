import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/stacks-result';

export const resultText = catalogue<typeof english>(
  import.meta.glob('../../../locales/*/stacks-result.ts'),
);
