import { expect, test } from './harness/fixtures';
import { CREW_WITHOUT_DOCUMENTS } from './harness/server/crew';
import {
  closeMenu,
  dragByPointer,
  dragHandle,
  expectCounts,
  expectFirstRows,
  LAYOUTS,
  liftByKeyboard,
  resetOrder,
  rows,
  sortBy,
  summaryCard,
  toggleColumn,
  turnTo,
} from './steps/dashboard';
import { editRows, LIST_CALL, rowNamed } from './steps/document-list';
import { logOut, signIn } from './steps/sign-in';

const MOST_URGENT = [
  'Police',
  'Seaman',
  'Seafarer Medical',
  'Advanced Fire',
  'Drug',
  'Survival',
  'Basic Safety',
  'US C1',
];

for (const { layout, size } of LAYOUTS) {
  test.describe(`as ${layout}`, () => {
    test('the most urgent come first, and a column sorts up, down and off with missing dates last', async ({
      extension,
      server,
    }) => {
      const page = await extension.openTab('/', size);
      await signIn(page, server);
      await expectFirstRows(page, MOST_URGENT);
      await expect(rows(page).nth(0)).toContainText(/Expired\d+ days ago/);
      await expect(rows(page).nth(2)).toContainText(/Less than 2 Weeks\d+ days left/);
      await expect(rows(page).nth(3)).toContainText(/PendingIn force until \d\d \w+ \d{4} · \d days left/);

      await sortBy(page, 'Document Name');
      await expectFirstRows(page, ['Advanced Fire', 'Basic Oil', 'Basic Safety', 'Birth']);
      await sortBy(page, 'Document Name');
      await expectFirstRows(page, ['Yellow Fever', 'US C1', 'Typhoid']);
      await sortBy(page, 'Document Name');
      await expectFirstRows(page, MOST_URGENT);

      await sortBy(page, 'Status');
      await expectFirstRows(page, MOST_URGENT);
      await sortBy(page, 'Status');
      await expect(rows(page).first()).toContainText('Permanent');

      for (const first of [/Police Clearance/, /Advanced Fire|Survival|Bridge|GMDSS|Ship Security/]) {
        await sortBy(page, 'Expired Date');
        await expect(rows(page).first()).toContainText(first);
        await turnTo(page, 'Last');
        await expect(rows(page)).toContainText(Array(5).fill('No expired date'));
      }
    });

    test('pages turn, and a refresh keeps the page, the scroll position and an open menu', async ({
      extension,
      server,
      faultProxy,
    }) => {
      const page = await extension.openTab('/', size);
      await signIn(page, server);
      await expectCounts(page, [14, 2, 4, 2]);
      await expect(rows(page)).toHaveCount(10);
      await expect(page.getByRole('button', { name: 'Previous page' })).toBeDisabled();
      for (const [button, number, count] of [
        ['Last', 3, 5],
        ['Previous', 2, 10],
        ['First', 1, 10],
        ['Next', 2, 10],
      ] as const) {
        await turnTo(page, button);
        await expect(page.getByText(`Page ${number} of 3`)).toBeVisible();
        await expect(rows(page)).toHaveCount(count);
        await expect(rows(page).first()).toBeInViewport();
        await expect(page.locator(':focus')).toBeInViewport();
      }

      faultProxy.always(
        LIST_CALL,
        editRows((all) => {
          rowNamed(all, 'Certificate of Endorsement').latest_document.number = 'NEW-1';
        }),
      );
      await rows(page)
        .last()
        .getByRole('button', { name: /^Actions for/ })
        .click();
      await expect(page.getByRole('menu')).toBeVisible();
      const scrolled = await page.evaluate(() => scrollY);
      expect(scrolled).toBeGreaterThan(0);
      // A real click would close the menu.
      await page.getByRole('button', { name: 'Refresh' }).dispatchEvent('click');
      await expect(page.getByText('NEW-1')).toBeAttached();
      await expect(page.getByRole('menu')).toBeVisible();
      await expect(page.getByText('Page 2 of 3')).toBeVisible();
      expect(await page.evaluate(() => scrollY)).toBe(scrolled);
      await closeMenu(page);

      await expect(page.getByLabel('Rows per page').getByRole('option')).toHaveText(['10', '20', '30', '40', '50']);
      await page.getByLabel('Rows per page').selectOption('20');
      await expect(page.getByText('Page 1 of 2')).toBeVisible();
      await expect(rows(page)).toHaveCount(20);
    });

    test('rows are dragged by pointer and keyboard, and order, columns and page size stay with their person', async ({
      extension,
      server,
    }) => {
      const page = await extension.openTab('/', size);
      await signIn(page, server);
      await expectFirstRows(page, MOST_URGENT);
      await dragByPointer(page, 'Seaman', 'Police');
      await expectFirstRows(page, ['Seaman', 'Police', 'Seafarer Medical']);

      await liftByKeyboard(page, 'Seaman', 2);
      await page.keyboard.press('Escape');
      await expect(page.getByText('is back in its place.')).toBeAttached();
      await expectFirstRows(page, ['Seaman', 'Police', 'Seafarer Medical']);
      await liftByKeyboard(page, 'Police', 4);
      await page.keyboard.press('Space');
      const dragged = ['Seaman', 'Seafarer Medical', 'Advanced Fire', 'Police', 'Drug'];
      await expectFirstRows(page, dragged);
      await expect(dragHandle(page, 'Police')).toBeFocused();

      await page.getByRole('button', { name: 'Customize Columns' }).click();
      await expect(page.getByRole('menuitemcheckbox')).toHaveCount(9);
      await expect(page.getByRole('menuitemcheckbox', { name: 'Category' })).toBeDisabled();
      await expect(page.getByRole('menuitemcheckbox', { name: 'Document Name' })).toBeFocused();
      await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Space');
      await expect(rows(page).first()).not.toContainText('F001023');
      await closeMenu(page);
      await expect(rows(page).first()).toContainText('KSOP Surabaya');
      await toggleColumn(page, 'Issued By');
      await expect(rows(page).first()).not.toContainText('KSOP Surabaya');
      await page.getByLabel('Rows per page').selectOption('30');

      await logOut(page);
      await signIn(page, server, CREW_WITHOUT_DOCUMENTS);
      await expect(page.getByText('No data available.')).toBeVisible();
      await expect(page.getByLabel('Rows per page')).toHaveValue('10');
      await page.getByRole('button', { name: 'Customize Columns' }).click();
      await expect(page.getByRole('menuitemcheckbox', { name: 'Issued By' })).toBeChecked();
      await closeMenu(page);

      await logOut(page);
      await signIn(page, server);
      await expect(rows(page)).toHaveCount(25);
      await page.reload();
      await expectFirstRows(page, dragged);
      await expect(rows(page).first()).not.toContainText('KSOP Surabaya');
      await toggleColumn(page, 'Issued By');
      await expect(rows(page).first()).toContainText('KSOP Surabaya');
      await resetOrder(page);
      await expectFirstRows(page, MOST_URGENT);
    });

    test('a card filters through the URL, and search ignores case and accents and stays out of it', async ({
      extension,
      server,
      faultProxy,
    }) => {
      faultProxy.always(
        LIST_CALL,
        editRows((all) => {
          rowNamed(all, 'Drug').latest_document.city = { id: 1, name: 'São Tomé' };
        }),
      );
      const page = await extension.openTab('/', size);
      await signIn(page, server);
      await turnTo(page, 'Next');
      await summaryCard(page, 'Active').click();
      await expect(page.getByText('Page 1 of 2')).toBeVisible();
      await summaryCard(page, 'Less than 2 Weeks').click();
      await expect(page).toHaveURL(/#\/\?status=twoWeeks$/);
      await page.reload();
      await expect(summaryCard(page, 'Less than 2 Weeks')).toHaveAttribute('aria-pressed', 'true');
      await expect(rows(page)).toContainText(['Seafarer Medical', 'Advanced Fire', 'Drug', 'Survival']);
      await expect(rows(page)).toHaveCount(4);

      const search = page.getByRole('searchbox');
      await search.fill('passport');
      await expect(page.getByText('No results found.')).toBeVisible();
      await expect(page).toHaveURL(/#\/\?status=twoWeeks$/);
      await page.getByRole('button', { name: 'Show all' }).click();
      await expect(rows(page)).toHaveText([/Passport/]);

      for (const [typed, found] of [
        ['sao TOME', /Drug and Alcohol/],
        ['PÓLICE', /Police Clearance/],
        ['f001023', /Seaman's Book/],
        ['embassy', /US C1\/D Visa/],
        ['travel imigrasi', /Passport/],
      ] as const) {
        await search.fill(typed);
        await expect(rows(page)).toHaveText([found]);
      }
      await expect(page).toHaveURL(/#\/$/);
      await page.getByRole('button', { name: 'Clear search' }).click();
      await expect(rows(page)).toHaveCount(10);
      await expect(search).toBeFocused();
    });
  });
}
