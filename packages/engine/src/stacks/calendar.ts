import { sum } from '../list';

function monthLengths(year: number): number[] {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
}

function partsOf(date: string): { year: number; month: number; day: number } {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return { year, month, day };
}

/** Whether the text is a real day, written as `2026-12-25`. */
export function isDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const { year, month, day } = partsOf(text);
  return year >= 1 && day >= 1 && day <= (monthLengths(year)[month - 1] ?? 0);
}

/** The days since 0001-01-01, which was a Monday. */
export function dayNumber(date: string): number {
  const { year, month, day } = partsOf(date);
  const years = year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + sum(monthLengths(year).slice(0, month - 1)) + day - 1;
}
