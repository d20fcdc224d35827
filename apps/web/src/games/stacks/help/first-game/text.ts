import { catalogue } from '../../../../platform/i18n/catalogue';
import type english from '../../../../locales/en/first-game';

export const text = catalogue<typeof english>(
  import.meta.glob('../../../../locales/*/first-game.ts'),
);
