import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, type Page } from '@playwright/test';

/** Returns the folder. A name may have folders of its own. */
export async function writeFolder(folder: string, files: Record<string, Uint8Array | string>) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return folder;
}

/** As from the desktop, which is the only way that a page is given a folder to walk. */
export async function drop(page: Page, ...files: string[]) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 180, y: 120, data });
  }
  await devtools.detach();
}

export async function choosePaths(page: Page, button: 'Choose files' | 'Choose a folder', paths: string | string[]) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles(paths);
}

export function importEntry(page: Page, name: string | RegExp) {
  return page.getByRole('region', { name: 'Import list' }).getByRole('article', { name });
}

export function openEntry(page: Page, name: string) {
  return importEntry(page, name).getByRole('button', { name, expanded: false }).first().click();
}

/** The list's headings, such as "Ready to send (2)". It allows for photos that are still being read. */
export function expectGroups(page: Page, headings: string[]) {
  const shown = page.getByRole('region', { name: 'Import list' }).getByRole('heading', { level: 2 });
  return expect(shown).toHaveText(headings, { timeout: 120_000 });
}

export async function submitAll(page: Page) {
  await page.getByRole('checkbox', { name: /^I confirm/ }).check();
  await page.getByRole('button', { name: 'Submit all for Review' }).click();
}
