import { defineConfig } from '@playwright/test';

// For up to five seconds after it starts, Chromium holds back the policy, and the first request waits for that.
const NO_START_DELAY =
  '--enable-features=ImprovedStartupBestEffortDelay:StartupDelayVisibleTabTimeout/1ms/StartupDelayFailsafeTimeout/1ms';

const TIME_ZONE = 'Asia/Jakarta';
// Tests count days from today, which must be the same day for them as for the browser and the server.
process.env.TZ = TIME_ZONE;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  // Playwright empties this folder when it starts, so runs side by side each need their own.
  outputDir: process.env.TEST_OUTPUT_DIR ?? 'test-results',
  globalSetup: './tests/e2e/harness/global-setup.ts',
  fullyParallel: true,
  workers: 4,
  // A test that waits on the real clock uses no processor meanwhile, so these start first and run beside the rest.
  projects: [
    { name: 'waiting', grep: /@waits/, workers: 2 },
    { name: 'busy', grepInvert: /@waits/, workers: 2 },
  ],
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These only end what hangs: the longest flows take a minute or two on a slow two-core machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    locale: 'en-US',
    timezoneId: TIME_ZONE,
    reducedMotion: 'reduce',
    launchOptions: { args: [NO_START_DELAY] },
  },
});
