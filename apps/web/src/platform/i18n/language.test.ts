import { expect, it } from 'vitest';
import { closestLanguage } from './language';

it.each([
  [['fr-CA', 'en'], 'fr'],
  [['pt-PT'], 'pt-BR'],
  [['de', 'PT-br', 'fr'], 'pt-BR'],
  [['fry'], 'en'],
  [[], 'en'],
])('answers a browser that wants %j in %s', (wanted, spoken) => {
  expect(closestLanguage(wanted)).toBe(spoken);
});
