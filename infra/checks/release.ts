import path from 'node:path';
import { ROOT } from '../workspace/root.js';
import { run } from '../workspace/run.js';
import { output } from './processes';

const FIRST_RELEASE = 'fc799e3';

/** Builds the first release, and has the tests in `apps/e2e/release` set it beside this checkout. */
export async function checkRelease(folder: string): Promise<void> {
  output(['git', 'clone', '--no-checkout', ROOT, folder]);
  output(['git', 'checkout', FIRST_RELEASE], { cwd: folder });
  output(['npm', 'run', 'build'], { cwd: folder });
  await run('playwright', ['test', '--config', 'release/playwright.config.ts'], {
    cwd: path.join(ROOT, 'apps/e2e'),
    env: { RELEASE: folder },
  });
}
