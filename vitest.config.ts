import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';

const ALL = ['{apps,packages}/*/{src,test}/**/*.test.ts', '{e2e,test}/**/*.test.ts'];
/** Quick, with no build and no outside program. The solver plays whole word lists, so it is not here. */
const RULES = ['packages/{core,dictionary}/src/**/*.test.ts', 'apps/web/src/**/*.test.ts'];
const BROWSER = ['e2e/**/*.test.ts'];

export default defineConfig({
  test: {
    // One file may run a browser, servers and Redis at once. It also waits often, so never one alone.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    setupFiles: ['./vitest.setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    projects: [
      // Starting a process for each of these files would take longer than its tests.
      {
        extends: true,
        test: { name: 'rules', include: RULES, isolate: false, unstubGlobals: true },
      },
      // The rest, so that no test falls between two tiers.
      {
        extends: true,
        test: { name: 'server', include: ALL, exclude: [...defaultExclude, ...RULES, ...BROWSER] },
      },
      { extends: true, test: { name: 'browser', include: BROWSER } },
    ],
  },
});
