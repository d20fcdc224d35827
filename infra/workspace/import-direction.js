import path from 'node:path';
import { ROOT } from './root.js';

/** What each part of the workspace may import. @type {Record<string, string[]>} */
const MAY_IMPORT = {
  engine: [],
  players: ['engine'],
  api: ['engine'],
  server: ['engine', 'api'],
  web: ['engine', 'api', 'players'],
  cli: ['engine', 'api', 'players', 'server'],
  bench: ['engine', 'api', 'players', 'server', 'e2e'],
  e2e: ['engine', 'api', 'players'],
};

/**
 * Only a feature itself and the code that assembles the app (`app/` and the files at the top of
 * `src/`) may import from a feature's folder. Every other folder is shared.
 * @type {Record<string, string[]>}
 */
const FEATURES = {
  web: ['home', 'checkers', 'stacks', 'leaderboards', 'account', 'settings', 'progress'],
  server: ['accounts', 'runs', 'leaderboards', 'daily'],
};

/** @typedef {{ part: string, folder: string | undefined }} Place */

/** @param {string} file @returns {Place | undefined} */
function placeOf(file) {
  const [top, part, source, ...rest] = path.relative(ROOT, file).split(path.sep);
  if ((top !== 'apps' && top !== 'packages') || part === undefined) return undefined;
  return { part, folder: source === 'src' && rest.length > 1 ? rest[0] : undefined };
}

/** @param {Place} from @param {Place | undefined} to @returns {string | undefined} */
function relativeImportFault(from, to) {
  if (to === undefined) return undefined;
  if (to.part !== from.part) return `Import ${to.part} by its package name.`;

  const assemblesTheApp = [undefined, 'app', 'testing'].includes(from.folder);
  const isFeature = to.folder !== undefined && FEATURES[to.part]?.includes(to.folder);
  if (!isFeature || assemblesTheApp || from.folder === to.folder) return undefined;
  return `Only the app may reach into the ${String(to.folder)} feature. Move what is shared below it.`;
}

/**
 * @param {string} file
 * @param {string} specifier
 * @returns {string | undefined} why `file` may not import `specifier`, if it may not
 */
export function importFault(file, specifier) {
  const from = placeOf(file);
  if (from === undefined) return undefined;
  if (specifier.startsWith('.')) {
    return relativeImportFault(from, placeOf(path.resolve(path.dirname(file), specifier)));
  }

  const part = /^@sixfold\/([^/]+)/.exec(specifier)?.[1];
  if (part === undefined || MAY_IMPORT[from.part]?.includes(part)) return undefined;
  return `Imports point from apps to packages to the engine: ${from.part} may not use ${part}.`;
}

/** @type {import('eslint').Rule.RuleModule} */
export const importDirection = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    /** @param {{ source?: import('eslint').JSSyntaxElement | null | undefined }} node */
    function check({ source }) {
      if (!source || !('value' in source) || typeof source.value !== 'string') return;
      const message = importFault(context.filename, source.value);
      if (message !== undefined) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
