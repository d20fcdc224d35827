import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/{src,build}/**/*.test.{ts,tsx}', 'infra/**/*.test.ts'],
    // The default leaves a core free, which is half of a small machine.
    maxWorkers: availableParallelism(),
    // No test measures speed, so these only have to outlast a busy machine.
    testTimeout: process.env.FUZZ_RUNS ? 0 : 120_000,
    hookTimeout: 120_000,
  },
});
