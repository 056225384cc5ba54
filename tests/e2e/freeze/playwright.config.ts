import { defineConfig } from '@playwright/test';
import tests from '../../../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.freeze.ts',
  outputDir: '../../../test-results',
  globalSetup: '../harness/global-setup.ts',
  timeout: 180_000,
});
