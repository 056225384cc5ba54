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
  testMatch: '*.bench.ts',
  projects: undefined,
  // Two parts side by side would slow each other.
  workers: 1,
  // Each figure is taken in a new browser, set as most people have theirs.
  use: { ...tests.use, freshProfile: true, reducedMotion: 'no-preference', launchOptions: {} },
});
