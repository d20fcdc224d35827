import { chromium } from './chromium';
import { firefox } from './firefox';
import { webkit } from './webkit';

export const ENGINES = { chromium, firefox, webkit };

/** A sentence for each engine that this machine lacks. */
export function missingEngines() {
  return Object.entries(ENGINES)
    .filter(([, engine]) => !engine.isInstalled())
    .map(
      ([name, { howToInstall }]) =>
        `NOT RUN in ${name}: the newcomer's story, the golden runs and the check of each screen's text. ${howToInstall}`,
    );
}
