import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Extension } from '../harness/browser/extension';

/** Nobody can answer the prompt headless, and Chromium skips it for a permission that was granted before. */
export async function grantNotificationsOnRequest(extension: Extension) {
  await extension.quit();
  const file = join(extension.profileDir, 'Default', 'Preferences');
  const preferences = JSON.parse(await readFile(file, 'utf8'));
  preferences.extensions.settings[extension.id].runtime_granted_permissions = { api: ['notifications'] };
  await writeFile(file, JSON.stringify(preferences));
  await extension.launch();
}
