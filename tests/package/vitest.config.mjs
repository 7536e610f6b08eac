import { defineConfig } from 'vitest/config';

// These install from the npm registry, so `npm test` leaves them to `npm run test:install`.
export default defineConfig({
  test: { include: ['tests/package/*.check.ts'], testTimeout: 600_000, hookTimeout: 900_000, reporters: 'verbose' },
});
