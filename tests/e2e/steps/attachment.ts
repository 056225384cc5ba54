import assert from 'node:assert';
import { expect, type Page } from '@playwright/test';
import type { FaultProxy } from '../harness/proxy/fault-proxy';
import type { CrewApi } from '../harness/server/crew-api';
import { openFilledForm } from './filled-form';
import { attach, lastSaved, saveAsDraft } from './form';

export const DOCUMENT_TAKING = { any: 'Tax ID', pdf: 'Birth Certificate', image: 'Passport Photo' };

/** A new form with everything but the file. */
export function startForm(page: Page, takes: keyof typeof DOCUMENT_TAKING) {
  return openFilledForm(page, DOCUMENT_TAKING[takes], crypto.randomUUID().slice(0, 8));
}

/** The name, page count and size of the file that would be sent. */
export const summary = (page: Page) =>
  page
    .getByRole('form')
    .getByRole('status')
    .filter({ hasText: /\d [kM]B/ });

export const dropZone = (page: Page) => page.getByRole('button', { name: /^Drop, paste or choose/ });

export const pageNames = (page: Page) => page.getByRole('list', { name: 'Pages' }).getByRole('listitem');

export async function attachAndSee(page: Page, files: Parameters<typeof attach>[1], text: string | RegExp) {
  await attach(page, files);
  await expect(summary(page)).toContainText(text);
}

/** Saves the form. The name and type are as they were sent, and the bytes as the server holds them. */
export async function sendFile(page: Page, proxy: FaultProxy, api: CrewApi) {
  await saveAsDraft(page);
  const { document_file: file } = await lastSaved(page, proxy);
  assert(file instanceof File);
  const newest = Math.max(...(await api.list()).dataTableData.map((row) => row.latest_document.id));
  return { name: file.name, type: file.type, bytes: await api.fileBytes(newest) };
}
