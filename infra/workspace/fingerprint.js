import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './root.js';

const NEVER_BUILT_FROM = /^(node_modules|dist|testing)$|\.test\.tsx?$/;

/** @param {string} entry @returns {string[]} */
function filesUnder(entry) {
  const absolute = path.join(ROOT, entry);
  if (!existsSync(absolute)) return [];
  if (!statSync(absolute).isDirectory()) return [entry];
  return readdirSync(absolute)
    .filter((name) => !NEVER_BUILT_FROM.test(name))
    .sort()
    .flatMap((name) => filesUnder(path.join(entry, name)));
}

/**
 * Goes by content, since checking out a branch changes the times of files that stay the same.
 * @param {string[]} entries files and folders, from the top of the checkout
 */
export function fingerprint(entries) {
  // A native module is compiled for one version of Node's interface.
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of entries.flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(path.join(ROOT, file)));
  }
  return hash.digest('hex');
}
