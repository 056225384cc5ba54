import { expect, test } from './harness/fixtures';
import { answer, rewriteJson } from './harness/proxy/faults';
import {
  dragByPointer,
  expectCounts,
  expectFirstRows,
  LAYOUTS,
  refresh,
  rowAction,
  rows,
  savedBy,
  sortBy,
  toggleColumn,
  turnTo,
} from './steps/dashboard';
import { listedRow } from './steps/document-list';
import { signIn } from './steps/sign-in';

const HISTORY_CALL = 'GET /api/cdss/get-document-history';

for (const { layout, size } of LAYOUTS) {
  test.describe(`as ${layout}`, () => {
    test('the history lists every version with its own file, and sorts, drags and hides columns', async ({
      extension,
      server,
    }) => {
      const api = await server.signIn();
      const page = await extension.openTab('/', size);
      await signIn(page, server);
      await rowAction(page, 'Seaman', 'History');
      await expectFirstRows(page, ['Version 3', 'Version 2', 'Version 1']);

      const versions = await api.history((await listedRow(api, 'Seaman')).id);
      expect(versions).toHaveLength(3);
      for (const { id, version } of versions) {
        const saved = await savedBy(page, () =>
          page.getByRole('button', { name: `Download Version ${version}` }).press('Enter'),
        );
        expect(saved.name).toContain(`Seaman's Book (Buku Pelaut) - v${version} - expires `);
        expect(saved.bytes).toEqual(await api.fileBytes(id));
      }

      await page.reload();
      await expect(rows(page, 'Versions')).toContainText(Array(3).fill('KSOP Surabaya'));
      await toggleColumn(page, 'Issued By');
      await expect(page.getByText('KSOP Surabaya')).toHaveCount(0);
      await sortBy(page, 'Issued Date');
      await expectFirstRows(page, ['Version 1', 'Version 2', 'Version 3']);
      await dragByPointer(page, 'Version 2', 'Version 1');
      await expectFirstRows(page, ['Version 2', 'Version 1', 'Version 3']);

      await page.getByRole('button', { name: 'Back' }).press('Enter');
      await expect(page).toHaveURL(/#\/dashboard$/);
      await expect(rows(page).nth(1)).toContainText('KSOP Surabaya');
    });

    test('a history that fails can be retried, and may be empty or long with parts missing', async ({
      extension,
      server,
      faultProxy,
    }) => {
      const page = await extension.openTab('/', size);
      await signIn(page, server);
      await expectCounts(page, [14, 2, 4, 2]);
      const broken = faultProxy.always(HISTORY_CALL, answer({ status: 500 }));
      await rowAction(page, 'Passport', 'History');
      await expect(page.getByText('Failed to load document history data')).toBeVisible();
      broken.remove();

      const histories: object[] = [];
      faultProxy.always(
        HISTORY_CALL,
        rewriteJson<object>((body) => Object.assign(body, { data: { histories } })),
      );
      await page.getByRole('button', { name: 'Retry' }).click();
      await expect(page.getByText('No data available.')).toBeVisible();

      for (let version = 1; version <= 11; version++) histories.push({ id: version, version });
      await refresh(page);
      await expectFirstRows(page, ['Version 11', 'Version 10', 'Version 9']);
      await turnTo(page, 'Next');
      await expect(page.getByText('Page 2 of 2')).toBeVisible();
      await expect(rows(page, 'Versions').getByRole('emphasis').filter({ hasNotText: 'No status' })).toHaveText([
        'No document name',
        'No document number',
        'No issued date',
        'No expired date',
        'No issued by',
        'No issued at',
      ]);
    });
  });
}
