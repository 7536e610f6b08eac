import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/fixtures/**'],
    globalSetup: ['tests/support/browser-notice.ts', 'tests/support/run-folder.ts'],
    // The default leaves one core idle, which is half of a small CI machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
