import { page } from 'vitest/browser';
import { button, expectVisible } from './page';

/** The rows of the table, or the cards that stand in for them in a narrow window. */
export function rows(label = 'Documents') {
  const cards = page.getByRole('list', { name: label, exact: true }).getByRole('listitem');
  const tableRows = page.getByRole('table', { name: label }).getByRole('row');
  return cards.or(tableRows.filter({ has: page.getByRole('cell') }));
}

/** Searches first, so that the row is on the page. */
export async function findRow(text: string) {
  await page.getByRole('searchbox').fill(text);
  return rows().filter({ hasText: text });
}

export async function rowAction(text: string, action: string) {
  await (await findRow(text)).getByRole('button', { name: /^Actions for/ }).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

export const refresh = () => button('Refresh').click();

/** The cards for unfinished forms and for the outbox. */
export function unsent(name: string | RegExp = /./) {
  return page.getByRole('region', { name: 'Unsent work' }).getByRole('listitem').filter({ hasText: name });
}

export function unsentAction(name: string, action: string) {
  return unsent(name).getByRole('button', { name: action, exact: true }).click();
}

export const keptMarks = () => page.getByRole('img', { name: 'Kept offline' });

export async function keepOffline(text: string) {
  await rowAction(text, 'Keep offline');
  await expectVisible(rows().filter({ hasText: text }).getByRole('img', { name: 'Kept offline' }));
}
