import type { Browser } from '@playwright/test';
import type { Finding } from '../shared/report';

export type Measure = (browser: Browser, url: string) => Promise<Finding[]>;

export const PHONE = { viewport: { width: 390, height: 844 }, locale: 'en-GB' };

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}

export function ratioFinding(measure: string, ratio: number, most: number, of: string): Finding {
  const found = `${ratio.toFixed(2)} times (${of})`;
  return { measure, found, target: `${most} times`, met: ratio <= most };
}
