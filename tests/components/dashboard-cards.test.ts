import { beforeEach, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { link } from './harness/link';
import { seedSession } from './harness/session';
import { currentRoute, openPanel } from './harness/surfaces';
import { rowOf } from './steps/documents';
import { expectCount, expectHidden, expectTexts, expectVisible } from './steps/page';
import {
  animationsEnd,
  button,
  dragHandle,
  expectAccessibleAndFitting,
  findRow,
  goBack,
  refresh,
  rows,
  startReordering,
  summaryCard,
  toggleColumn,
} from './steps/shared';
import { cardToggle, pressOn } from './steps/table';

beforeEach(async () => {
  await seedSession();
  await openPanel();
});

test('a row has its name, one phrase and one action, and opens to its advice and every other column', async () => {
  const row = rowOf('Advanced Fire');
  await expectTexts(rowOf('Police'), ['Police Clearance (SKCK)Expired 40 days agoRenew']);
  await expectHidden(row.getByText('by email'));
  await pressOn(cardToggle('Advanced Fire'), '{Enter}');
  await expectVisible(row.getByText('The reason may have come by email'));
  await expectVisible(row.getByText('In force until 02 January'));
  await expect.element(row).toHaveTextContent('Verification StatusRejectedStatusPending · rejected');
  await expectTexts(row.getByRole('term'), [
    'Category',
    'Document Number',
    'Issued Date',
    'Expired Date',
    'Issued By',
    'Issued At',
    'Verification Status',
    'Status',
  ]);
  await row.getByRole('button', { name: 'Ask the office' }).click();
  await expect.element(page.getByRole('dialog')).toHaveTextContent('Advanced Fire Fighting');
  await button('Close').click();
  await expectAccessibleAndFitting();
  await row.getByText('Rejected · yours ends in 7 days').click();
  await expectCount(page.getByRole('term'), 0);
});

test('/ goes to search, and Enter opens the first match', async () => {
  await expectCount(rows(), 10);
  await userEvent.keyboard('/c1/d{Enter}');
  await expect.poll(currentRoute).toContain('/document/view/');
  await expectVisible(page.getByRole('heading', { name: 'US C1/D Visa' }));
  await goBack();
  await expect.element(page.getByRole('searchbox')).toHaveValue('c1/d');
});

test('a failed refresh is marked without moving the list, and says why when asked', async () => {
  const top = async () => (await rows().first().findElement()).getBoundingClientRect().top + scrollY;
  const before = await top();
  link.goDown();
  await refresh();
  await expectVisible(button('Not updated'));
  expect(await top()).toBe(before);
  await button('Not updated').click();
  await expect.element(page.getByText(/^Updated .+ · Network error/)).toBeInViewport();
});

test('the only row that a search leaves is open, and closes with the search', async () => {
  await expect.element(await findRow('F001023')).toHaveTextContent("Seaman's Book");
  await button('Clear search').click();
  await expectCount(rows(), 10);
  await expectCount(page.getByRole('term'), 0);
});

test('an arrow key moves a lifted row by 25 px, also where that scrolls the page', async () => {
  await startReordering();
  await pressOn(dragHandle('Drug'), ' ');
  await expect.element(dragHandle('Drug')).toHaveAttribute('aria-pressed', 'true');
  await animationsEnd();
  const before = scrollY;
  await userEvent.keyboard('{ArrowDown}');
  await animationsEnd();
  expect(scrollY - before).toBe(25);
  await userEvent.keyboard('{Escape}');
});

test('with its name hidden a row goes by its category', async () => {
  await toggleColumn('Document Name');
  await expectTexts(rows().first().getByRole('heading'), ['Identity']);
});

test('a filter takes no room from the search box', async () => {
  const searchBox = await page.getByRole('searchbox').findElement();
  const width = searchBox.clientWidth;
  await summaryCard('Active').click();
  await expectVisible(button('Show all'));
  expect(searchBox.clientWidth).toBe(width);
});
