import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  outputDir: process.env.TEST_OUTPUT_DIR ?? '../../test-results',
  globalSetup: '../e2e/harness/global-setup.ts',
  reporter: './report/table-reporter.ts',
  timeout: 15 * 60_000,
  expect: { timeout: 60_000 },
  workers: 2,
  // Each figure is taken in a new browser, set as most people have theirs.
  use: { ...tests.use, freshProfile: true, reducedMotion: 'no-preference', launchOptions: {} },
  // The slow link is minutes of waiting, so it alone runs beside the others, which take turns.
  projects: [
    { name: 'waiting', testMatch: 'slow-link.bench.ts', workers: 1 },
    { name: 'in turn', testMatch: '*.bench.ts', testIgnore: 'slow-link.bench.ts', workers: 1 },
  ],
});
