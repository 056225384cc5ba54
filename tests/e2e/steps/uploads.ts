// Files from the disk, and what the proxy and the server received of them.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import type { CrewApi } from '../../server/crew-api';
import { DOCUMENT_TAKING, fileInput, summary } from '../../steps/attachment';
import { createLink, STORE, saveAsDraft } from '../../steps/form';
import type { FaultProxy } from '../harness/proxy/fault-proxy';
import { openFilledForm } from './filled-form';

export const upload = (name: string) => `tests/fixtures/uploads/${name}`;

export const sample = (name: string) => readFileSync(upload(name));

export const fileOf = (name: string, bytes: Uint8Array) => ({ name, buffer: Buffer.from(bytes) });

export function pdfNamed(name: string, size = 0) {
  const text = `%PDF-1.4\n% ${name}`.padEnd(size - '\n%%EOF\n'.length);
  return { name, buffer: Buffer.from(`${text}\n%%EOF\n`) };
}

/** A path, or a file that the test has made. */
type Chosen = string | { name: string; buffer: Buffer };

export async function attach(page: Page, files: Chosen | Chosen[]) {
  await fileInput(page).setInputFiles(await Promise.all([files].flat().map(pathOf)));
}

// Playwright takes seconds for each megabyte that it has to hand to the page itself.
async function pathOf(file: Chosen) {
  if (typeof file === 'string') return file;
  const folder = test.info().outputPath(crypto.randomUUID());
  await mkdir(folder);
  await writeFile(join(folder, file.name), file.buffer);
  return join(folder, file.name);
}

/** A new form with everything but the file. */
export function startForm(page: Page, takes: keyof typeof DOCUMENT_TAKING) {
  return openFilledForm(page, DOCUMENT_TAKING[takes], crypto.randomUUID().slice(0, 8));
}

export async function attachAndSee(page: Page, files: Parameters<typeof attach>[1], text: string | RegExp) {
  await attach(page, files);
  await expect(summary(page)).toContainText(text);
}

/** The fields of the latest save, once the form has given way to the dashboard. */
export async function lastSaved(page: Page, proxy: FaultProxy) {
  await createLink(page).waitFor();
  const request = proxy.requests(STORE).at(-1);
  const headers = { 'content-type': String(request?.headers['content-type']) };
  return Object.fromEntries(await new Response(request && new Uint8Array(request.body), { headers }).formData());
}

/** Saves the form. The name and type are as they were sent, and the bytes as the server holds them. */
export async function sendFile(page: Page, proxy: FaultProxy, api: CrewApi) {
  // Saving waits for the pictures to be read, which takes seconds a page and has tests of its own.
  await expect(async () => {
    const cancel = page.getByRole('button', { name: 'Cancel: Reading the scan' });
    if (await cancel.isVisible()) await cancel.click({ timeout: 1000 });
    expect(await page.getByRole('button', { name: 'Save as Draft' }).isEnabled()).toBe(true);
  }).toPass({ intervals: [100] });
  await saveAsDraft(page);
  const { document_file: file } = await lastSaved(page, proxy);
  assert(file instanceof File);
  return { name: file.name, type: file.type, bytes: await api.newestFile() };
}
