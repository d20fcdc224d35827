import { basicsOf, type Language, language } from './language';

/** Building a formatter is slow, and a score is formatted on every frame that it climbs. */
function perLanguage<Formatter>(build: (language: Language) => Formatter): () => Formatter {
  const built: Partial<Record<Language, Formatter>> = {};
  return () => (built[language.value] ??= build(language.value));
}

const numbers = perLanguage((locale) => new Intl.NumberFormat(locale));
const plurals = perLanguage((locale) => new Intl.PluralRules(locale));
const lists = perLanguage((locale) => new Intl.ListFormat(locale));

export function formatNumber(number: number): string {
  return numbers().format(number);
}

/** `plural(2, '# jump', '# jumps')` is "2 jumps". */
export function plural(count: number, one: string, other: string): string {
  const isSingular =
    count === 0 ? basicsOf(language.value).isZeroSingular : plurals().select(count) === 'one';
  const form = isSingular ? one : other;
  return form.replace('#', formatNumber(count));
}

/** "red, green and blue". */
export function formatList(items: readonly string[]): string {
  return lists().format(items);
}

export function formatDate(
  time: number | Date,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Intl.DateTimeFormat(language.value, options).format(time);
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** "in 3 hours" or, for a negative offset, "5 minutes ago". */
export function formatRelative(offsetMs: number): string {
  const [unit, ms] = UNITS.find(([, length]) => Math.abs(offsetMs) >= length) ?? ['second', 1000];
  const format = new Intl.RelativeTimeFormat(language.value, { numeric: 'auto' });
  return format.format(Math.trunc(offsetMs / ms), unit);
}
