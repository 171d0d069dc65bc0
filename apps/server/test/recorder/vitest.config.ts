import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because this writes the fixtures that the tests then hold the server to.
export default defineConfig({
  test: { include: ['apps/server/test/recorder/record.ts'], testTimeout: 120_000 },
});
