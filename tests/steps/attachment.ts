import type { Page } from '@playwright/test';

export const DOCUMENT_TAKING = { any: 'Tax ID', pdf: 'Birth Certificate', image: 'Passport Photo' };

export const fileInput = (page: Page) => page.getByLabel('Document File', { exact: true });

/** The name, page count and size of the file that would be sent. */
export const summary = (page: Page) =>
  page
    .getByRole('form')
    .getByRole('status')
    .filter({ hasText: /\d [kM]B/ });

export const dropZone = (page: Page) => page.getByRole('button', { name: /^(Drop, paste or choose|Add pages)/ });

export const openPages = (page: Page) => page.getByRole('button', { name: 'Pages', exact: true }).click();

export const pageNames = (page: Page) => page.getByRole('list', { name: 'Pages' }).getByRole('listitem');

export function chosenFile(page: Page, name: string | RegExp) {
  return page.getByRole('form').getByRole('status').getByText(name);
}
