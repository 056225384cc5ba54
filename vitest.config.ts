import { defineConfig } from 'vitest/config';
import { WxtVitest } from 'wxt/testing/vitest-plugin';

// It has to see each module being loaded, so it cannot follow another file in one process.
const FROZEN_DATA = 'tests/unit/worker/frozen-data.test.ts';

const extension = {
  setupFiles: ['tests/unit/harness/setup.ts'],
  // The worker's tests load its modules afresh, which is slow on a busy machine.
  hookTimeout: 60_000,
  testTimeout: 30_000,
  restoreMocks: true,
  unstubEnvs: true,
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        plugins: [WxtVitest()],
        test: {
          ...extension,
          name: 'extension',
          include: ['tests/unit/**/*.test.ts'],
          exclude: ['tests/unit/server/**', FROZEN_DATA],
          // Loading the packages again for each file would take longer than the tests.
          isolate: false,
        },
      },
      { plugins: [WxtVitest()], test: { ...extension, name: 'frozen data', include: [FROZEN_DATA] } },
      { test: { name: 'server', include: ['tests/unit/server/**/*.test.ts'], isolate: false } },
    ],
  },
});
