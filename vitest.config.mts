import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { isRewritten, withQuickBuiltins } from './scripts/quick-builtins';

const timeouts = { testTimeout: 180_000, hookTimeout: 240_000 };

// The tests share their patterns, and leave the user's own cache alone.
process.env.RDF_PROSE_CACHE = resolve('.cache/test-patterns');

export default defineConfig({
  test: {
    // The default keeps one core free, which on two cores doubles the time.
    maxWorkers: Math.min(8, availableParallelism()),
    projects: [
      {
        // The source is tested as the build rewrites it.
        plugins: [
          {
            name: 'quick-builtins',
            enforce: 'pre',
            transform: (code, path) => (isRewritten(path) ? withQuickBuiltins(code) : undefined),
          },
        ],
        test: {
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['test/e2e/**'],
          // Loading the dictionaries and the lexicon anew for each file would take minutes in all.
          isolate: false,
          ...timeouts,
        },
      },
      {
        test: {
          name: 'editor',
          include: ['test/e2e/*.test.ts'],
          globalSetup: 'test/support/install-extension.ts',
          ...timeouts,
        },
      },
    ],
  },
});
