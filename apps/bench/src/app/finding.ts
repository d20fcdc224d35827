import type { Browser } from '@playwright/test';
import type { Finding } from '../shared/report';

export type Measure = (browser: Browser, url: string) => Promise<Finding[]>;

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}
