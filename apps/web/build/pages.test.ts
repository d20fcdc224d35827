import { expect, it } from 'vitest';
import { PAGES } from '../src/platform/navigation/pages';
import { copiesOf } from './pages';

it('leads from every copy of a page back to the root of the app', () => {
  const root = 'https://example.org/games/sixfold/';
  const copies = PAGES.filter((page) => page !== '/').flatMap(copiesOf);
  const bases = copies.map(({ fileName, base }) => new URL(base, root + fileName).href);
  expect(new Set(bases)).toEqual(new Set([root]));
});
