import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/stacks-puzzles';

export const text = catalogue<typeof english>(
  import.meta.glob('../../../locales/*/stacks-puzzles.ts'),
);
