import { expect, it } from 'vitest';
import { isDailyClosed, periodStart, utcDate } from './periods';

it('takes the date in UTC', () => {
  expect(utcDate(Date.parse('2026-12-25T23:30:00-03:00'))).toBe('2026-12-26');
});

it.each([
  ['day', '2027-01-03', '2027-01-03'],
  ['week', '2027-01-03', '2026-12-28'],
  ['week', '2027-01-04', '2027-01-04'],
  ['month', '2028-02-29', '2028-02-01'],
  ['year', '2026-12-31', '2026-01-01'],
] as const)('starts the %s of %s on %s', (period, date, start) => {
  expect(periodStart(period, date)).toBe(start);
});

it('closes a Daily at the end of the following day', () => {
  expect(isDailyClosed('2026-12-25', Date.parse('2026-12-26T23:59:59.999Z'))).toBe(false);
  expect(isDailyClosed('2026-12-25', Date.parse('2026-12-27T00:00:00Z'))).toBe(true);
});
