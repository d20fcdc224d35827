import { expect, it } from 'vitest';
import { periodAfter, periodBefore } from './filters';

it.each([
  ['day', '2027-01-01', '2026-12-31'],
  ['week', '2026-12-27', '2026-12-14'],
  ['month', '2028-03-31', '2028-02-01'],
  ['year', '2029-06-15', '2028-01-01'],
])('steps back a %s from %s, and forward to the present again', (period, today, before) => {
  expect(periodBefore(period, today)).toBe(before);
  expect(periodAfter(period, periodBefore(period, before), today)).toBe(before);
  expect(periodAfter(period, before, today)).toBeUndefined();
});
