// It takes no flags, so that no shell needs the `--` that npm wants before them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFleet } from './fleet-settings';
import { policyFiles } from './policy-files';

const INSTALLS = `Chrome's and Edge's files also install the extension from its store. If you already manage an ExtensionInstallForcelist,
one list may replace the other: add the extension to yours, and set "installFrom" to "none". See docs/admin.md.`;
const ONLY_SETTINGS = "Chrome's and Edge's files hold only settings, and do not install the extension.";

const [settingsFile, folder = join('.output', 'policy')] = process.argv.slice(2);

try {
  if (!settingsFile)
    throw new Error('Usage: npm run policy <settings file or spreadsheet> [folder]. See docs/admin.md.');
  const fleet = await readFleet(settingsFile);
  for (const note of fleet.notes) console.warn(note);
  mkdirSync(folder, { recursive: true });
  console.log(`Policy files for the extension ${fleet.extensionId}:`);
  for (const { name, content, howToInstall } of policyFiles(fleet)) {
    writeFileSync(join(folder, name), content);
    console.log(`  ${join(folder, name)}: ${howToInstall}`);
  }
  console.log(fleet.installFrom === 'none' ? ONLY_SETTINGS : INSTALLS);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
