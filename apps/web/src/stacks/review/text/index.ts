import { catalogue } from '../../../i18n/catalogue';

export const coachText = catalogue(() => import('./en'), {
  fr: () => import('./fr'),
  'pt-BR': () => import('./pt-BR'),
});
