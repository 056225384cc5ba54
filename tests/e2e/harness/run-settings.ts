import { z } from 'zod';

const runSettingsSchema = z.object({
  /** A run has one of these two. */
  CHROMIUM_PATH: z.string().optional(),
  FIREFOX_PATH: z.string().optional(),
  EXTENSION_DIR: z.string(),
  /** Removed when the run ends, by which time no process has a file open in it. */
  RUN_DIR: z.string(),
  SERVER_BUNDLE: z.string(),
});

/** What the global setup left for the test processes. */
export function runSettings() {
  return runSettingsSchema.parse(process.env);
}
