import { catalogue } from '../../i18n/catalogue';

export const deviceText = catalogue(() => import('./en'), {
  fr: () => import('./fr'),
  'pt-BR': () => import('./pt-BR'),
});
