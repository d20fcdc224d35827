import type { Browser } from '@playwright/test';

/** One line of the benchmark's table. */
export interface Finding {
  readonly measure: string;
  readonly found: string;
  readonly target: string;
  readonly met: boolean;
}

export type Measure = (browser: Browser, url: string) => Promise<Finding[]>;

export const PHONE = { viewport: { width: 390, height: 844 }, locale: 'en-GB' };

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}

export function ratioFinding(measure: string, ratio: number, most: number, of: string): Finding {
  const found = `${ratio.toFixed(2)} times (${of})`;
  return { measure, found, target: `${most} times`, met: ratio <= most };
}
