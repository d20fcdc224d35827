import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../workspace/root.js';
import { output } from './processes';
import { checkServer } from './product';

async function installAndServe(folder: string, address: string): Promise<void> {
  const cwd = path.join(folder, 'host');
  mkdirSync(cwd);
  writeFileSync(path.join(cwd, 'package.json'), '{}');
  output(['npm', 'install', address], { cwd });
  await checkServer([path.join(cwd, 'node_modules/.bin/sixfold'), 'serve'], { cwd });
}

export async function checkTarball(folder: string): Promise<void> {
  const cwd = path.join(folder, 'clone');
  output(['git', 'clone', ROOT, cwd]);
  const tarball = output(['npm', 'pack', '--silent'], { cwd }).trim();
  assert.equal(output(['git', 'status', '--porcelain'], { cwd }), '', 'Packing dirtied the clone.');
  await installAndServe(folder, path.join(cwd, tarball));
}

export async function checkGitInstall(folder: string): Promise<void> {
  const commit = output(['git', 'rev-parse', 'HEAD'], { cwd: ROOT }).trim();
  await installAndServe(folder, `git+${pathToFileURL(ROOT).href}#${commit}`);
}
