import { expect, test } from './harness/fixtures';
import { answer } from './harness/proxy/faults';
import { expectAccessible } from './steps/accessibility';
import { closeMenu, expectCounts, findRow, LAYOUTS, refresh, rowAction, rows, summaryCard } from './steps/dashboard';
import { editRows, LIST_CALL, rowNamed } from './steps/document-list';
import { signIn } from './steps/sign-in';

const MARKUP = '<img src=x onerror=alert(1)><b>Visa</b>';

for (const { layout, size } of LAYOUTS) {
  test.describe(`as ${layout}`, () => {
    test('skeletons give way to an error, Try Again loads the list, and a stalled server never hides it again', async ({
      extension,
      server,
      faultProxy,
    }) => {
      const failing = faultProxy.hold(LIST_CALL, 'before forwarding');
      const page = await extension.openTab('/', size);
      await signIn(page, server);
      await expect(page.getByRole('region', { name: 'Summary' }).locator('.mantine-Skeleton-root')).toHaveCount(4);
      await expect(page.getByRole('status').locator('.mantine-Skeleton-root')).toHaveCount(5);
      await expectAccessible(page);

      faultProxy.goDown();
      const alert = page.getByRole('alert').filter({ hasText: 'Error Loading Data' });
      await expect(alert).toContainText('Network error. Please check your internet connection.');
      await expectAccessible(page);
      failing.release();
      faultProxy.comeBack();
      const broken = faultProxy.always(LIST_CALL, answer({ status: 500, body: '<h1>Whoops</h1>' }));
      await alert.getByRole('button', { name: 'Try Again' }).click();
      await expect(alert).toContainText('Failed to load data. Please try again.');
      broken.remove();
      await alert.getByRole('button', { name: 'Try Again' }).click();
      await expectCounts(page, [14, 2, 4, 2]);

      faultProxy.goDown();
      await refresh(page);
      await expect(page.getByText(/^Updated .+ · Network error/)).toBeVisible();
      await expect(rows(page)).toHaveCount(10);
      await expectAccessible(page);

      // After a failed refresh, opening the dashboard asks the server again.
      faultProxy.comeBack();
      const stalled = faultProxy.hold(LIST_CALL, 'before forwarding');
      await page.reload();
      await stalled.reached;
      await expectCounts(page, [14, 2, 4, 2]);
      await expect(rows(page)).toHaveCount(10);
    });

    test('odd rows get placeholders, unknown statuses and markup show as sent, and a bad row hides no other', async ({
      extension,
      server,
      faultProxy,
    }) => {
      faultProxy.always(
        LIST_CALL,
        editRows((all) => {
          rowNamed(all, 'US C1').master_document.name = MARKUP;
          rowNamed(all, 'Passport').latest_document.expiry_status = 'Under inspection';
          rowNamed(all, 'Drug').latest_document.verification_status = 'On hold';
          Object.assign(rowNamed(all, 'Medical Care'), { master_document: null, latest_document: null });
          Object.assign(all, { [all.length]: 'not a row' });
        }),
      );
      const page = await extension.openTab('/', size);
      await signIn(page, server);
      await page.getByLabel('Rows per page').selectOption('30');
      await expect(rows(page)).toHaveCount(25);

      const bare = rows(page).filter({ hasText: 'No document name' });
      for (const part of [
        'category',
        'document name',
        'document number',
        'issued date',
        'expired date',
        'issued by',
        'issued at',
      ]) {
        await expect(bare.getByText(`No ${part}`, { exact: true })).toHaveCSS('font-style', 'italic');
      }
      await bare.getByRole('button', { name: /^Actions for/ }).click();
      await expect(page.getByRole('menuitem')).toHaveText(['History']);
      await closeMenu(page);
      await expect(await findRow(page, 'Passport')).toContainText('Under inspection');
      await expect(await findRow(page, 'Drug')).toContainText('On hold');
      await expect(await findRow(page, 'Visa')).toContainText(MARKUP);
      await expect(page.getByRole('main').locator('img, b')).toHaveCount(0);
    });

    test('the dashboard and the history are accessible, with each menu open too', async ({ extension, server }) => {
      const page = await extension.openTab('/', size);
      await signIn(page, server);
      await summaryCard(page, 'Less than 2 Weeks').click();
      await expect(rows(page)).toHaveCount(4);
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Show all' }).click();
      for (const name of ['Customize Columns', 'Actions for Basic Safety', ...(layout === 'cards' ? [/^Sort$/] : [])]) {
        await page.getByRole('button', { name }).click();
        await expect(page.getByRole('menu')).toBeVisible();
        await expectAccessible(page);
        await closeMenu(page);
        await expect(page.getByRole('button', { name })).toBeFocused();
      }
      await rowAction(page, 'Seaman', 'History');
      await expect(rows(page, 'Versions')).toHaveCount(3);
      await expectAccessible(page);
    });
  });
}
