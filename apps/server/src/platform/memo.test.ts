import { expect, it } from 'vitest';
import { createMemo } from './memo';

it('makes each value once, until a key too many makes it forget', () => {
  const remember = createMemo(2);
  const made = [];
  for (const key of 'ababcca') {
    const make = () => {
      made.push(key);
      return key.toUpperCase();
    };
    expect(remember(key, make)).toBe(key.toUpperCase());
  }
  expect(made.join('')).toBe('abca');
});
