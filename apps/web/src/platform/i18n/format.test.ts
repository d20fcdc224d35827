import { expect, it } from 'vitest';
import { formatList, formatRelative, plural } from './format';
import { languageChoice } from './language';

it('counts zero as singular in French and as plural in English and Portuguese', () => {
  languageChoice.value = 'fr';
  expect(plural(0, '# saut', '# sauts')).toBe('0 saut');
  languageChoice.value = 'en';
  expect(plural(0, '# jump', '# jumps')).toBe('0 jumps');
  languageChoice.value = 'pt-BR';
  expect(plural(0, '# ponto', '# pontos')).toBe('0 pontos');
});

it('groups digits and joins lists in the way of the language', () => {
  languageChoice.value = 'pt-BR';
  expect(plural(12500, '# ponto', '# pontos')).toBe('12.500 pontos');
  expect(formatList(['azul', 'verde', 'roxo'])).toBe('azul, verde e roxo');
});

it('says a time in its largest whole unit', () => {
  languageChoice.value = 'en';
  expect(formatRelative(-5.9 * 60_000)).toBe('5 minutes ago');
  expect(formatRelative(3.5 * 3_600_000)).toBe('in 3 hours');
});
