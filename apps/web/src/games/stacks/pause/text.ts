import { catalogue } from '../../../platform/i18n/catalogue';
import type english from '../../../locales/en/stacks-pause';

export const pauseText = catalogue(
  import.meta.glob<{ default: typeof english }>('../../../locales/*/stacks-pause.ts'),
);
