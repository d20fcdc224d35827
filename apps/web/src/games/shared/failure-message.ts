import { failureOf } from '../../platform/browser/failure';
import { formatRelative } from '../../platform/i18n/format';
import { onlineText } from './online-text';

/** Rounded up, so that trying again at the time given does work. */
function inRoundFigures(waitMs: number): string {
  const unit = [86_400_000, 3_600_000, 60_000].find((ms) => waitMs > ms) ?? 1000;
  return formatRelative(Math.ceil(waitMs / unit) * unit);
}

/** The server's own messages are in English, and for programmers. */
export function reasonFor(code: string): string {
  const reasons: Partial<Record<string, string>> = onlineText.value.failures;
  return (Object.hasOwn(reasons, code) && reasons[code]) || onlineText.value.failures.unknown;
}

/** What to tell the player of something that a request threw. */
export function failureMessage(error: unknown): string {
  const { code, waitMs } = failureOf(error);
  if (waitMs === 0) return reasonFor(code);
  return `${reasonFor(code)} ${onlineText.value.tryAgain(inRoundFigures(waitMs))}`;
}
