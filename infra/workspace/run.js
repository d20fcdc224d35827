// Nothing here goes through a shell, which would split and expand the arguments. On Windows npm and
// the installed tools are batch files that need one, so Node is given their scripts instead.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './root.js';

/** @typedef {import('node:child_process').SpawnOptions} Options */
/** @typedef {{ packageManager: string, bin: string | Record<string, string> }} Manifest */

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

/** The tools whose package has another name. @type {Record<string, string>} */
const PACKAGE_OF = {
  depcruise: 'dependency-cruiser',
  tsc: 'typescript',
  playwright: '@playwright/test',
};

/** @param {string} folder */
function manifestIn(folder) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return /** @type {Manifest} */ (manifest);
}

/**
 * @param {string} name what the person waiting knows the program as
 * @param {string[]} program
 * @param {string[]} args
 * @param {Options} options
 * @returns {Promise<void>}
 */
function launch(name, [command = '', ...script], args, options) {
  const inherited = Object.entries(process.env).filter(([setting]) => !OUTER_FLAGS.test(setting));

  return new Promise((resolve, reject) => {
    const child = spawn(command, [...script, ...args], {
      cwd: ROOT,
      stdio: 'inherit',
      ...options,
      env: { ...Object.fromEntries(inherited), ...options.env },
    });
    child.on('error', (error) => reject(new TaskFailed(`Cannot run ${name}: ${error.message}`)));
    child.on('exit', (code) => {
      if (code === 0) resolve();
      else reject(new TaskFailed(`"${[name, ...args].join(' ')}" failed; see above.`));
    });
  });
}

/**
 * Runs a tool that is installed in the folder where it is to work.
 * @param {string} tool
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(tool, args, options = {}) {
  const folder = path.join(String(options.cwd ?? ROOT), 'node_modules', PACKAGE_OF[tool] ?? tool);
  const { bin } = manifestIn(folder);
  const script = typeof bin === 'string' ? bin : String(bin[tool]);
  return launch(tool, [process.execPath, path.join(folder, script)], args, options);
}

/**
 * Runs the npm that started this script, or else the one on the PATH.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function npm(args, options = {}) {
  const { npm_execpath: starter = '' } = process.env;
  const program = path.basename(starter) === 'npm-cli.js' ? [process.execPath, starter] : ['npm'];
  return launch('npm', program, args, options);
}

/**
 * Runs the pnpm that `packageManager` pins, which npm fetches once and keeps in its cache.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function pnpm(args, options) {
  const { packageManager } = manifestIn(ROOT);
  return npm(['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm', ...args], options);
}
