import { defineConfig } from 'vitest/config';

// `npm run test:clients`. Kept out of `npm test`, because the clients take about 1 GB.
export default defineConfig({
  test: {
    include: ['tests/policy/clients/*.check.ts'],
    globalSetup: 'tests/policy/clients/install.ts',
    testTimeout: 180_000,
    fileParallelism: false,
    silent: 'passed-only',
  },
});
