import type { Page } from '@playwright/test';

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
  await select(page, label).fill(option);
  await page.getByRole('option', { name: option }).first().click();
}

export function attach(page: Page, files: Parameters<Page['setInputFiles']>[1]) {
  return page.getByLabel('Document File', { exact: true }).setInputFiles(files);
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
  if (entries.file) await attach(page, entries.file);
  await page.getByRole('checkbox', { name: /^I confirm/ }).check();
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
