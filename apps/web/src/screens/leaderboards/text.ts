import { catalogue } from '../../platform/i18n/catalogue';
import type english from '../../locales/en/leaderboards';

export const text = catalogue(
  import.meta.glob<{ default: typeof english }>('../../locales/*/leaderboards.ts'),
);
