import path from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const VITES_HELPER = '\0vite/preload-helper.js';
const OURS = normalizePath(
  path.resolve(import.meta.dirname, '../src/platform/updates/lazy-import.ts'),
);

/** Vite wraps each `import()` in a helper and hands it the files needed. This puts ours in its place. */
export function lazyImports(): Plugin {
  return {
    name: 'sixfold:lazy-imports',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          // Vite lists nothing for a module that needs no other file.
          resolveDependencies: (file, files, { hostType }) =>
            hostType === 'js' ? [...new Set([file, ...files])] : files,
        },
      },
    }),
    load(id) {
      if (id !== VITES_HELPER) return undefined;
      return `export { lazyImport as __vitePreload } from ${JSON.stringify(OURS)};`;
    },
  };
}
