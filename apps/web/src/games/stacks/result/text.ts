import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/stacks-result';

export const resultText = catalogue(
  import.meta.glob<{ default: typeof english }>('../../../locales/*/stacks-result.ts'),
);
