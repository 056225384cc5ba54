import { defineConfig } from '@playwright/test';
import tests from '../../../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.pictures.ts',
  outputDir: '../../../test-results',
  globalSetup: '../harness/global-setup.ts',
});
