import { defineConfig } from 'vitest/config';
import { WxtVitest } from 'wxt/testing/vitest-plugin';

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [WxtVitest()],
        test: {
          name: 'extension',
          include: ['tests/unit/**/*.test.ts'],
          exclude: ['tests/unit/server/**'],
          setupFiles: ['tests/unit/harness/setup.ts'],
          // The worker's tests load its modules afresh, which is slow on a busy machine.
          hookTimeout: 60_000,
          testTimeout: 30_000,
          restoreMocks: true,
          unstubEnvs: true,
        },
      },
      { test: { name: 'server', include: ['tests/unit/server/**/*.test.ts'] } },
    ],
  },
});
