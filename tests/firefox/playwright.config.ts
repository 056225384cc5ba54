import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

// Playwright only runs these tests. Its own Firefox is a patched one, so Puppeteer drives the real browser.
export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: process.env.TEST_OUTPUT_DIR ?? '../../test-results/firefox',
  globalSetup: './harness/global-setup.ts',
  projects: undefined,
  // Two of the journeys mostly wait on the real clock.
  workers: 3,
  timeout: 300_000,
});
