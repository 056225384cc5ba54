import { expect, type Page } from '@playwright/test';

export function summaryCard(page: Page, label: string) {
  return page.getByRole('region', { name: 'Summary' }).getByRole('button', { name: label });
}

export async function expectCounts(page: Page, [active, oneMonth, twoWeeks, expired]: number[]) {
  await expect(page.getByRole('region', { name: 'Summary' }).getByRole('button')).toHaveText([
    `Active ${active}`,
    `Less than 1 Month ${oneMonth}`,
    `Less than 2 Weeks ${twoWeeks}`,
    `Expired ${expired}`,
  ]);
}

/** The rows of the table, or the cards that stand in for them in a narrow window. */
export function rows(page: Page, label = 'Documents') {
  const cards = page.getByRole('list', { name: label, exact: true }).getByRole('listitem');
  const tableRows = page.getByRole('table', { name: label }).getByRole('row');
  return cards.or(tableRows.filter({ has: page.getByRole('cell') }));
}

/** Searches first, so that the row is on the page. */
export async function findRow(page: Page, text: string) {
  await page.getByRole('searchbox').fill(text);
  return rows(page).filter({ hasText: text });
}

export async function rowAction(page: Page, text: string, action: string) {
  await (await findRow(page, text)).getByRole('button', { name: /^Actions for/ }).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

export function refresh(page: Page) {
  return page.getByRole('button', { name: 'Refresh' }).click();
}

export function toast(page: Page, text: string | RegExp) {
  return page.getByRole('region', { name: 'Notifications' }).getByText(text);
}
