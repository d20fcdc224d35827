import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';

export const CHECKOUT = path.resolve(import.meta.dirname, '../../..');
export const BUILT_APP = path.join(CHECKOUT, 'apps/web/dist');
export const NEXT_VERSION = '99.0.0';

/** A second real build, whose scripts have other names. */
export async function buildNextVersion(folder: string) {
  const app = path.dirname(BUILT_APP);
  const vite = path.join(app, 'node_modules/vite/bin/vite.js');
  await promisify(execFile)(process.execPath, [vite, 'build', '--outDir', folder], {
    cwd: app,
    env: { ...process.env, NODE_ENV: 'production', SIXFOLD_VERSION: NEXT_VERSION },
  });
}

export function buildIn(folder: string) {
  const html = readFileSync(path.join(folder, 'index.html'), 'utf8');
  return /name="build" content="(\w+)"/.exec(html)?.[1];
}
