import type { Reporter } from '@playwright/test/reporter';
import { missingEngines } from './index';

/** Has the last word, so that a green run is not taken for a whole one. */
export default class ReportMissing implements Reporter {
  async onExit() {
    for (const sentence of missingEngines()) console.warn(sentence);
  }
}
