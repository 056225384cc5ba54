import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { CrewApi } from '../../server/crew-api';
import { chosenFile } from '../../steps/attachment';
import { unsent } from '../../steps/dashboard';
import { ECDIS, submitForReview } from '../../steps/form';
import type { RecordedRequest } from '../harness/proxy/faults';
import { openFilledForm, queueFilledForm } from './filled-form';
import { attach } from './uploads';

/** Covers a back-off, or the 20 s before the first check for a lost request. The wait for the second has to be skipped. */
export const AFTER_CHECKS = { timeout: 90_000 };

/** A document whose file is its own, so that it can be told from the others on the wire and on the server. */
export function scanned(document: string, number: string | undefined, padding = 0) {
  const mark = Buffer.from(`\n%${document}${' '.repeat(padding)}\n`);
  return { document, number, bytes: Buffer.concat([readFileSync(ECDIS.file), mark]) };
}
export type Scanned = ReturnType<typeof scanned>;

/** A route for the proxy. */
export function saveOf({ bytes }: Scanned) {
  return ({ body }: RecordedRequest) => body.includes(bytes);
}

export async function attachScan(page: Page, { bytes }: Scanned) {
  await attach(page, { name: 'new-scan.pdf', buffer: bytes });
  await chosenFile(page, 'new-scan.pdf').waitFor();
}

/** Opens its form, with the file already in it. */
export function openFormOf(page: Page, { document, number, bytes }: Scanned) {
  return openFilledForm(page, document, number, bytes);
}

/** For work that cannot go at once. Ends when the dashboard shows it. */
export async function queue(page: Page, { document, number, bytes }: Scanned) {
  await queueFilledForm(page, document, number, bytes);
  await unsent(page, document)
    .getByText(/Waiting|Being sent|Checking/)
    .first()
    .waitFor();
}

/** Chooses its file in the form, so that the product stores it. */
export async function enter(page: Page, scan: Scanned) {
  await openFilledForm(page, scan.document, scan.number);
  await attachScan(page, scan);
}

export async function enterAndSubmit(page: Page, scan: Scanned) {
  await enter(page, scan);
  await submitForReview(page);
  await page.getByRole('link', { name: 'Create Document' }).waitFor();
}

/** Every version of every document of this type. */
export async function copiesOf(api: CrewApi, { document }: Scanned) {
  const rows = (await api.list()).dataTableData.filter(({ master_document }) => master_document.name === document);
  return (await Promise.all(rows.map(({ id }) => api.history(id)))).flat();
}

export async function expectOneRightCopy(api: CrewApi, scan: Scanned) {
  const copies = await copiesOf(api, scan);
  expect(copies, `copies of ${scan.document}`).toMatchObject([
    {
      number: scan.number ?? null,
      // The server gives 1 March as midnight in Jakarta.
      issued_date: '2024-02-29T17:00:00.000000Z',
      expired_date: '2039-02-28T17:00:00.000000Z',
      issuer: { name: ECDIS.issuer },
      city: { name: ECDIS.place },
      approval_status: 'requested',
    },
  ]);
  assert(copies[0]);
  expect((await api.fileBytes(copies[0].id)).equals(scan.bytes), `the file of ${scan.document} is intact`).toBe(true);
}
