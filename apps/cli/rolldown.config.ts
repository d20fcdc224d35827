import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { sixfold: 'src/main.ts', 'replay-worker': 'src/server/replay-worker.ts' },
  platform: 'node',
  // SQLite is a native module, and so the packed program's one dependency.
  external: ['better-sqlite3', 'pg-native'],
  logLevel: 'warn',
  output: { dir: 'dist', format: 'esm', cleanDir: true },
});
