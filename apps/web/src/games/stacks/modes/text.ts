import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/stacks-modes';

export const modesText = catalogue<typeof english>(
  import.meta.glob('../../../locales/*/stacks-modes.ts'),
);
