import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './root.js';

/** A failure that is already explained, so it needs no stack trace. */
export class TaskFailed extends Error {}

/** Set-up leaves standard input and output alone: they may belong to the engine protocol. */
export const SET_UP_STREAMS = /** @type {import('node:child_process').StdioOptions} */ ([
  'ignore',
  2,
  2,
]);

/** npm hands its own flags down to scripts, and `npm pack --dry-run` must still really build. */
const OUTER_FLAGS = /^npm_config_(global|location|dry_run|json|force|omit|include)$/i;

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options = {}) {
  const PATH = [
    path.join(String(options.cwd ?? ROOT), 'node_modules/.bin'),
    path.join(ROOT, 'node_modules/.bin'),
    process.env.PATH,
  ].join(path.delimiter);

  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name));

  return new Promise((resolve, reject) => {
    const child = spawn(command, args, {
      cwd: ROOT,
      stdio: 'inherit',
      // On Windows npm and the installed tools are batch files.
      shell: process.platform === 'win32',
      ...options,
      env: { ...Object.fromEntries(inherited), ...options.env, PATH },
    });
    child.on('error', (error) => reject(new TaskFailed(`Cannot run ${command}: ${error.message}`)));
    child.on('exit', (code) => {
      if (code === 0) resolve();
      else reject(new TaskFailed(`"${[command, ...args].join(' ')}" failed; see above.`));
    });
  });
}

/**
 * Runs the pnpm that `packageManager` pins, which npm fetches once and keeps in its cache.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export function pnpm(args, options) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  const { packageManager } = /** @type {{ packageManager: string }} */ (manifest);
  return run(
    'npm',
    ['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm', ...args],
    options,
  );
}
