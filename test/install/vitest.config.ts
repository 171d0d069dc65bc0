import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these need the package registry and build from nothing.
export default defineConfig({
  test: {
    include: ['test/install/*.check.ts'],
    testTimeout: 180_000,
    hookTimeout: 1_200_000,
  },
});
