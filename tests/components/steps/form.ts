import { expect } from 'vitest';
import { type Locator, page } from 'vitest/browser';
import { link } from '../harness/link';
import { seedForm } from '../harness/saved-forms';
import { realFetch, server } from '../harness/server';
import { openPanel } from '../harness/surfaces';
import { button, expectTexts, expectVisible, field, select } from './page';

export const CREATE = '/document/create';
export const STORE = 'POST /api/cdss/store';

/** Takes every field and a PDF, and neither sample crew member holds it. */
export const ECDIS = {
  category: 'Proficiency',
  document: 'ECDIS',
  number: 'ECDIS-2026-0042',
  issued: '01/03/2024',
  expiry: '01/03/2039',
  issuer: 'STIP Jakarta',
  place: 'Surabaya',
  file: 'SCAN.PDF',
};

/** A file of `tests/fixtures/uploads`. */
export async function upload(name: string) {
  const content = await (await realFetch(`/tests/fixtures/uploads/${name}`)).blob();
  return new File([content], name, { type: content.type });
}

export function pdfNamed(name: string, size = 0) {
  const text = `%PDF-1.4\n% ${name}`.padEnd(size - '\n%%EOF\n'.length);
  return new File([`${text}\n%%EOF\n`], name, { type: 'application/pdf' });
}

/** Takes files, or the names of fixtures. Sent through Playwright, each megabyte would take seconds. */
export async function attach(...files: (File | string)[]) {
  const chosen = new DataTransfer();
  for (const file of files) chosen.items.add(file instanceof File ? file : await upload(file));
  const input = await page.getByLabelText('Document File', { exact: true }).findElement();
  input.files = chosen.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

async function attachOne(name: string) {
  await attach(name);
  await expectVisible(button('Remove file'));
}

/** For a test that is not about the typing. Returns the form's id. */
export async function openFilledForm({ file, ...entries }: Partial<typeof ECDIS>, size?) {
  const { id, route } = await seedForm(entries, file && (await upload(file)));
  await openPanel(route, size);
  if (file) await expectVisible(button('Remove file'));
  return id;
}

export async function choose(label: string, option: string) {
  // In lower case it differs from any choice on show, so that typing it opens the list.
  await select(label).fill(option.toLowerCase());
  await page.getByRole('option', { name: option }).first().click();
}

export const confirmation = () => page.getByRole('checkbox', { name: /^I confirm/ });

/** Fills in what is given, and ticks the confirmation. */
export async function fillForm(entries: Partial<typeof ECDIS>) {
  if (entries.category) await choose('Category', entries.category);
  if (entries.document) await choose('Document', entries.document);
  if (entries.number) await field('Document Number').fill(entries.number);
  if (entries.issued) await field('Issued Date').fill(entries.issued);
  if (entries.expiry) await field('Expiry Date').fill(entries.expiry);
  if (entries.issuer) await choose('Issuer', entries.issuer);
  if (entries.place) await choose('Issued Place', entries.place);
  if (entries.file) await attachOne(entries.file);
  if (!(await confirmation().findElement()).checked) await confirmation().click();
  await expect.element(confirmation()).toBeChecked();
}

/** With nothing needed, both save buttons are enabled. */
export async function expectStillNeeded(labels: string[]) {
  await expectTexts(page.getByText(/^Still needed/), labels.length > 0 ? [`Still needed: ${labels.join(', ')}`] : []);
  for (const name of ['Save as Draft', 'Submit for Review']) {
    if (labels.length > 0) await expect.element(button(name)).toBeDisabled();
    else await expect.element(button(name)).toBeEnabled();
  }
}

export const createLink = () => page.getByRole('link', { name: 'Create Document' });

export const saveAsDraft = () => button('Save as Draft').click();

export const submitForReview = () => button('Submit for Review').click();

/** The fields of the latest save, once the form has given way to the dashboard. */
export async function lastSaved() {
  await expectVisible(createLink());
  return link.requests(STORE).at(-1)?.body;
}

export const openCreateForm = () => createLink().click();

export async function openCalendar(label: string) {
  await button(`Open calendar for ${label}`).click();
  return page.getByRole('dialog', { name: label });
}

export const expectMessage = (control: Locator, message: string | RegExp) =>
  expect.element(control).toHaveAccessibleDescription(message);

export const confirmDiscard = () =>
  page.getByRole('dialog', { name: 'Discard this?' }).getByRole('button', { name: 'Discard' }).click();

/** The file of each document that the server holds under this number. */
export async function filesOnServer(number: string) {
  const api = await server.signIn();
  const versions = (await api.list()).dataTableData.map((row) => row.latest_document);
  return Promise.all(versions.filter((version) => version.number === number).map(({ id }) => api.fileBytes(id)));
}

export const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());
