import { expect, type Page } from '@playwright/test';
import { animationsEnd } from './accessibility';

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

/** The line that says how many documents open with no link, once that is `count`. */
export function offlineLine(page: Page, count: number) {
  return page.getByText(new RegExp(`^(All ${count}|${count} of \\d+) opens? with no link$`));
}

/** `count` is how many documents are then kept. */
export async function keepOffline(page: Page, text: string, count = 1) {
  await rowAction(page, text, 'Keep offline');
  await offlineLine(page, count).waitFor();
}

/** The dashboard's cards for unfinished forms and for the outbox. */
export function unsent(page: Page, name: string | RegExp = /./) {
  return page.getByRole('region', { name: 'Unsent work' }).getByRole('listitem').filter({ hasText: name });
}

export function unsentAction(page: Page, name: string, action: string) {
  return unsent(page, name).getByRole('button', { name: action, exact: true }).click();
}

export async function chooseExport(page: Page, format: string, menu = 'Export') {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: format }).click();
}

export function columnBox(page: Page, name: string) {
  return page.getByRole('menuitemcheckbox', { name, exact: true });
}

export async function toggleColumn(page: Page, column: string) {
  await page.getByRole('button', { name: 'Customize Columns' }).click();
  await columnBox(page, column).click();
  await closeMenu(page);
}

export async function closeMenu(page: Page) {
  await page.waitForFunction(() => document.querySelector('[role=menu]:focus-within') !== null);
  await page.keyboard.press('Escape');
  await page.getByRole('menu').waitFor({ state: 'hidden' });
}

export function dragHandle(page: Page, name = '') {
  return page.getByLabel(new RegExp(`^Reorder ${name}`));
}

export async function dragByPointer(page: Page, name: string, toPlaceOf: string) {
  await dragHandle(page, name).hover();
  const target = await dragHandle(page, toPlaceOf).boundingBox();
  await page.mouse.down();
  await page.mouse.move(target.x, target.y + target.height / 2, { steps: 8 });
  await page.mouse.up();
  // dnd-kit swallows clicks for a moment after a drop, and the row is still sliding into place.
  await animationsEnd(page);
  await dragHandle(page, name).hover();
}
