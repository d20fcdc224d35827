import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../workspace/root.js';
import { output } from './processes';
import { checkServer } from './product';
import { environmentOf, type Toolchain } from './toolchains';

function cloneIn(folder: string, ...flags: string[]): string {
  const clone = path.join(folder, 'clone');
  output(['git', 'clone', ...flags, ROOT, clone]);
  return clone;
}

export async function checkStart(folder: string, toolchain: Toolchain): Promise<void> {
  await checkServer(['npm', 'start'], { cwd: cloneIn(folder), env: environmentOf(toolchain) });
}

/** Returns the program, installed as the manual says. */
function installTarball(folder: string, env: Record<string, string>, ...flags: string[]): string {
  const cwd = cloneIn(folder);
  const tarball = output(['npm', 'pack', '--silent'], { cwd, env }).trim();
  assert.equal(output(['git', 'status', '--porcelain'], { cwd }), '', 'Packing dirtied the clone.');
  output(['npm', 'install', '--global', '--prefix', folder, ...flags, `./${tarball}`], {
    cwd,
    env,
  });
  return path.join(folder, 'bin/sixfold');
}

export async function checkTarball(folder: string, toolchain: Toolchain): Promise<void> {
  const env = environmentOf(toolchain);
  await checkServer([installTarball(folder, env), 'serve'], { cwd: folder, env });
}

export async function checkGitInstall(folder: string, toolchain: Toolchain): Promise<void> {
  const env = environmentOf(toolchain);
  const commit = output(['git', 'rev-parse', 'HEAD'], { cwd: ROOT }).trim();
  const address = `git+${pathToFileURL(ROOT).href}#${commit}`;
  const cwd = path.join(folder, 'host');
  mkdirSync(cwd);
  writeFileSync(path.join(cwd, 'package.json'), '{}');
  output(['npm', 'install', '--allow-git=root', address], { cwd, env });
  await checkServer([path.join(cwd, 'node_modules/.bin/sixfold'), 'serve'], { cwd, env });
}

/** On Node 20 SQLite needs its install script. Where that was not run, the program says what to do. */
export function checkWithoutScripts(folder: string): void {
  const env = environmentOf({ node: 20, npm: 11 });
  const program = installTarball(folder, env, '--ignore-scripts');
  assert.throws(
    () => output([program, 'serve'], { cwd: folder, env: { ...env, PORT: '0' } }),
    /SQLite .* does not load on Node 20.*\n.*Node 22\.14.*--ignore-scripts=false.*\n$/,
  );
}

/** As Git on Windows checks out, and in a folder whose name a shell would split. */
export function checkWindowsClone(folder: string): void {
  const cwd = cloneIn(path.join(folder, 'My Games & more'), '--config', 'core.autocrlf=true');
  output(['npm', 'test', '--', 'format'], { cwd });
  output(['npm', 'run', 'build'], { cwd });
}
