// Checks the ways to install and host Sixfold, and its promises to the first release. They are slow
// and need tools that playing does not, so they are not part of `npm test`. A clone sees only commits.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { checkCompose, checkService, checkWorkflows } from './definitions';
import { checkDockerfile } from './dockerfile';
import {
  checkGitInstall,
  checkStart,
  checkTarball,
  checkWindowsClone,
  checkWithoutScripts,
} from './packages';
import { checkProxy } from './proxy';
import { checkRelease } from './release';
import { type Toolchain, TOOLCHAINS } from './toolchains';

type Check = (emptyFolder: string) => void | Promise<void>;

function onEachToolchain(
  name: string,
  check: (emptyFolder: string, toolchain: Toolchain) => Promise<void>,
): Record<string, Check> {
  return Object.fromEntries(
    TOOLCHAINS.map((toolchain): [string, Check] => [
      `${name}-node${toolchain.node}-npm${toolchain.npm}`,
      (folder) => check(folder, toolchain),
    ]),
  );
}

const CHECKS: Record<string, Check> = {
  compose: checkCompose,
  service: checkService,
  workflows: checkWorkflows,
  proxy: checkProxy,
  ...onEachToolchain('start', checkStart),
  ...onEachToolchain('tarball', checkTarball),
  ...onEachToolchain('git', checkGitInstall),
  'no-scripts': checkWithoutScripts,
  windows: checkWindowsClone,
  dockerfile: checkDockerfile,
  release: checkRelease,
};

/** A word picks each check that has it as a part of its name, such as `tarball` or `node24`. */
function isPickedBy(word: string, name: string): boolean {
  return `-${name}-`.includes(`-${word}-`);
}

const names = Object.keys(CHECKS);
const words = process.argv.slice(2);
const unknown = words.find((word) => !names.some((name) => isPickedBy(word, name)));
if (unknown !== undefined) {
  console.error(`There is no check named "${unknown}". Choose from ${names.join(', ')}.`);
  process.exit(1);
}

for (const [name, check] of Object.entries(CHECKS)) {
  if (words.length > 0 && !words.some((word) => isPickedBy(word, name))) continue;
  const folder = mkdtempSync(path.join(tmpdir(), 'sixfold-check-'));
  process.stdout.write(`${name}… `);
  try {
    await check(folder);
    console.log('passed');
  } catch (error) {
    console.log(`failed\n${String(error)}`);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
