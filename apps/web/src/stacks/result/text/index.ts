import { catalogue } from '../../../i18n/catalogue';

export const resultText = catalogue(() => import('./en'), {
  fr: () => import('./fr'),
  'pt-BR': () => import('./pt-BR'),
});
