import { z } from 'zod';

const runSettingsSchema = z.object({
  CHROMIUM_PATH: z.string(),
  EXTENSION_DIR: z.string(),
  SEEDED_DATA_DIR: z.string(),
  SERVER_BUNDLE_DIR: z.string(),
});

/** What the global setup left for the test processes. */
export function runSettings() {
  return runSettingsSchema.parse(process.env);
}
