import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import type { FaultProxy } from '../harness/proxy/fault-proxy';
import type { CrewApi } from '../harness/server/crew-api';

export const upload = (name: string) => `tests/fixtures/uploads/${name}`;

/** Takes every field and a PDF, and neither sample crew member holds it. */
export const ECDIS = {
  category: 'Proficiency',
  document: 'ECDIS',
  number: 'ECDIS-2026-0042',
  issued: '01/03/2024',
  expiry: '01/03/2039',
  issuer: 'STIP Jakarta',
  place: 'Surabaya',
  file: upload('SCAN.PDF'),
};

export function field(page: Page, label: string) {
  return page.getByRole('textbox', { name: label, exact: true });
}

export function select(page: Page, label: string) {
  return page.getByRole('combobox', { name: label, exact: true });
}

export async function choose(page: Page, label: string, option: string) {
  // In lower case it differs from any choice on show, so that typing it opens the list.
  await select(page, label).fill(option.toLowerCase());
  await page.getByRole('option', { name: option }).first().click();
}

export function confirmation(page: Page) {
  return page.getByRole('checkbox', { name: /^I confirm/ });
}

/** A path, or a file that the test has made. */
type Chosen = string | { name: string; buffer: Buffer };

export async function attach(page: Page, files: Chosen | Chosen[]) {
  await page.getByLabel('Document File', { exact: true }).setInputFiles(await Promise.all([files].flat().map(pathOf)));
}

// Playwright takes seconds for each megabyte that it has to hand to the page itself.
async function pathOf(file: Chosen) {
  if (typeof file === 'string') return file;
  const folder = test.info().outputPath(crypto.randomUUID());
  await mkdir(folder);
  await writeFile(join(folder, file.name), file.buffer);
  return join(folder, file.name);
}

/** Fills in what is given, and ticks the confirmation. */
export async function fillForm(page: Page, entries: Partial<typeof ECDIS>) {
  if (entries.category) await choose(page, 'Category', entries.category);
  if (entries.document) await choose(page, 'Document', entries.document);
  if (entries.number) await field(page, 'Document Number').fill(entries.number);
  if (entries.issued) await field(page, 'Issued Date').fill(entries.issued);
  if (entries.expiry) await field(page, 'Expiry Date').fill(entries.expiry);
  if (entries.issuer) await choose(page, 'Issuer', entries.issuer);
  if (entries.place) await choose(page, 'Issued Place', entries.place);
  if (entries.file) {
    await attach(page, entries.file);
    await page.getByRole('button', { name: 'Remove file' }).waitFor();
  }
  await confirmation(page).check();
}

/** With nothing needed, both save buttons are enabled. */
export async function expectStillNeeded(page: Page, labels: string[]) {
  const expected = labels.length > 0 ? [`Still needed: ${labels.join(', ')}`] : [];
  await expect(page.getByText(/^Still needed/)).toHaveText(expected);
  for (const name of ['Save as Draft', 'Submit for Review']) {
    await expect(page.getByRole('button', { name })).toBeEnabled({ enabled: labels.length === 0 });
  }
}

export const STORE = 'POST /api/cdss/store';

/** The fields of the latest save, once the form has given way to the dashboard. */
export async function lastSaved(page: Page, proxy: FaultProxy) {
  await page.getByRole('link', { name: 'Create Document' }).waitFor();
  const request = proxy.requests(STORE).at(-1);
  const headers = { 'content-type': String(request?.headers['content-type']) };
  return Object.fromEntries(await new Response(request && new Uint8Array(request.body), { headers }).formData());
}

export function goBack(page: Page) {
  return page.getByRole('button', { name: 'Back', exact: true }).click();
}

export function openCreateForm(page: Page) {
  return page.getByRole('link', { name: 'Create Document' }).click();
}

export function submitForReview(page: Page) {
  return page.getByRole('button', { name: 'Submit for Review' }).click();
}

export function saveAsDraft(page: Page) {
  return page.getByRole('button', { name: 'Save as Draft' }).click();
}

export function chosenFile(page: Page, name: string | RegExp) {
  return page.getByRole('form').getByRole('status').getByText(name);
}

export function pdfNamed(name: string, size = 0) {
  const text = `%PDF-1.4\n% ${name}`.padEnd(size - '\n%%EOF\n'.length);
  return { name, buffer: Buffer.from(`${text}\n%%EOF\n`) };
}

/** The file of each document that the server holds under this number. */
export async function filesOnServer(api: CrewApi, number: string) {
  const versions = (await api.list()).dataTableData.map((row) => row.latest_document);
  return Promise.all(versions.filter((version) => version.number === number).map(({ id }) => api.fileBytes(id)));
}

/** The lists that the form needs arrive in the background after sign-in. */
export async function waitForOptions(page: Page) {
  await openCreateForm(page);
  await choose(page, 'Document', ECDIS.document);
  await select(page, 'Issued Place').waitFor();
  await expect(page.getByText('This list is still loading.')).toHaveCount(0);
  await discardForm(page);
}

export async function discardForm(page: Page) {
  await page.getByRole('button', { name: 'Discard form' }).click();
  await confirmDiscard(page);
  await page.getByRole('link', { name: 'Create Document' }).waitFor();
}

export function confirmDiscard(page: Page) {
  return page.getByRole('dialog', { name: 'Discard this?' }).getByRole('button', { name: 'Discard' }).click();
}
