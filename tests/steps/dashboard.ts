import { expect, type Locator, type Page } from '@playwright/test';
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

/** The rows of the table, each with its notes, or those of the list that stands in for it in a narrow window. */
export function rows(page: Page, label = 'Documents') {
  const listed = page.getByRole('region', { name: label, exact: true }).getByRole('listitem');
  const bodies = page.getByRole('table', { name: label }).getByRole('rowgroup');
  return listed.or(bodies.filter({ has: page.getByRole('cell') }).filter({ hasNot: page.getByRole('heading') }));
}

/** "To do · 9", and so on. */
export function groupHeadings(page: Page) {
  return page.getByRole('main').getByRole('heading', { level: 2 });
}

/** Searches first, so that the row is on the page. */
export async function findRow(page: Page, text: string) {
  await page.getByRole('searchbox').fill(text);
  return rows(page).filter({ hasText: text });
}

/** A search outlasts a visit to a form, and would hide unsent work that it does not match. */
export function clearSearch(page: Page) {
  return page.getByRole('searchbox').fill('');
}

export async function rowAction(page: Page, text: string, action: string) {
  await (await findRow(page, text)).getByRole('button', { name: /^Actions for/ }).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

export async function openViewer(page: Page, text: string) {
  await (await findRow(page, text)).getByRole('link').first().click();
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

/** The rows of unfinished forms and of the outbox, on the dashboard or in a form's place. */
export function unsent(page: Page, name: string | RegExp = /./) {
  const inForm = page.getByRole('region', { name: 'Unsent work' }).getByRole('listitem');
  return inForm.or(page.getByRole('main').locator('[data-pinned]')).filter({ hasText: name });
}

/** Leaves alone a row that is open, or that has nothing to open. */
export async function openRow(row: Locator) {
  await row.waitFor();
  const toggle = row.getByRole('button', { name: /^Details of/, expanded: false });
  if (await toggle.count()) await toggle.click();
  return row;
}

/** What its opened row offers. */
export async function unsentButtons(page: Page, name?: string) {
  return (await openRow(unsent(page, name))).getByRole('button').filter({ hasText: /./ });
}

export async function unsentAction(page: Page, name: string | RegExp, action: string) {
  await (await openRow(unsent(page, name))).getByRole('button', { name: action, exact: true }).click();
}

export async function chooseExport(page: Page, format: string, menu = 'Export') {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: format }).click();
}

export function columnBox(page: Page, name: string) {
  return page.getByRole('menuitemcheckbox', { name, exact: true });
}

/** A button above the table, or an item of the panel's View menu. */
export async function chooseView(page: Page, name: string) {
  const view = page.getByRole('button', { name: 'View', exact: true });
  const control = view.or(page.getByRole('button', { name, exact: true }));
  await control.waitFor();
  const isInMenu = await view.count();
  await control.click();
  if (isInMenu) await page.getByRole('menuitem', { name, exact: true }).click();
}

export async function toggleColumn(page: Page, column: string) {
  await chooseView(page, 'Customize Columns');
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

/** Brings out the grips, unless they show already. */
export async function startReordering(page: Page) {
  if (await dragHandle(page).count()) return;
  await chooseView(page, 'Reorder');
  await dragHandle(page).first().waitFor();
}

export async function dragByPointer(page: Page, name: string, toPlaceOf: string) {
  await startReordering(page);
  await dragHandle(page, name).hover();
  const target = await dragHandle(page, toPlaceOf).boundingBox();
  await page.mouse.down();
  await page.mouse.move(target.x, target.y + target.height / 2, { steps: 8 });
  await page.mouse.up();
  // dnd-kit swallows clicks for a moment after a drop, and the row is still sliding into place.
  await animationsEnd(page);
  await dragHandle(page, name).hover();
}
