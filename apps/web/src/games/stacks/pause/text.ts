import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/stacks-pause';

export const pauseText = catalogue<typeof english>(
  import.meta.glob('../../../locales/*/stacks-pause.ts'),
);
