import { catalogue } from '../../../../platform/i18n/catalogue';
import type english from '../../../../locales/en/first-game';

export const text = catalogue(
  import.meta.glob<{ default: typeof english }>('../../../../locales/*/first-game.ts'),
);
