// Checks the ways to install and host Sixfold. They compile SQLite several times and need tools
// that playing does not, so they are not part of `npm test`. Those that clone see only commits.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { checkCompose, checkService, checkWorkflows } from './definitions';
import { checkDockerfile } from './dockerfile';
import { checkGitInstall, checkTarball } from './packages';
import { checkProxy } from './proxy';

const CHECKS: Record<string, (emptyFolder: string) => void | Promise<void>> = {
  compose: checkCompose,
  service: checkService,
  workflows: checkWorkflows,
  proxy: checkProxy,
  tarball: checkTarball,
  git: checkGitInstall,
  dockerfile: checkDockerfile,
};

const asked = process.argv.slice(2);

for (const name of asked.length > 0 ? asked : Object.keys(CHECKS)) {
  const folder = mkdtempSync(path.join(tmpdir(), 'sixfold-check-'));
  process.stdout.write(`${name}… `);
  try {
    const check = CHECKS[name];
    if (!check) throw new Error(`Choose from ${Object.keys(CHECKS).join(', ')}.`);
    await check(folder);
    console.log('passed');
  } catch (error) {
    console.log(`failed\n${String(error)}`);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
