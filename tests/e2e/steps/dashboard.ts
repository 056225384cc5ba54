import assert from 'node:assert';
import { readFile } from 'node:fs/promises';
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

export const LAYOUTS = [
  { layout: 'table', size: { width: 1280, height: 800 } },
  { layout: 'cards', size: { width: 360, height: 665 } },
];

export function dragHandle(page: Page, name = '') {
  return page.getByRole('button', { name: `Reorder ${name}` });
}

export async function toggleColumn(page: Page, column: string) {
  await page.getByRole('button', { name: 'Customize Columns' }).click();
  await page.getByRole('menuitemcheckbox', { name: column, exact: true }).click();
  await closeMenu(page);
}

export async function closeMenu(page: Page) {
  await page.getByRole('menu').and(page.locator(':focus-within')).waitFor();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toBeHidden();
}

export async function dragByPointer(page: Page, name: string, toPlaceOf: string) {
  await dragHandle(page, name).hover();
  const target = await dragHandle(page, toPlaceOf).boundingBox();
  assert(target);
  await page.mouse.down();
  await page.mouse.move(target.x, target.y + target.height / 2, { steps: 8 });
  await page.mouse.up();
  // dnd-kit swallows clicks for a moment after a drop, and the row is still sliding into place.
  await dragHandle(page, name).hover();
}

/** The name and the bytes of the file that a step saves. */
export async function savedBy(page: Page, step: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), step()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export function keptMarks(page: Page) {
  return page.getByRole('img', { name: 'Kept offline' });
}

export async function keepOffline(page: Page, text: string) {
  await rowAction(page, text, 'Keep offline');
  await rows(page).filter({ hasText: text }).getByRole('img', { name: 'Kept offline' }).waitFor();
}
