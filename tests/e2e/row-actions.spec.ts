import { expect, test } from './harness/fixtures';
import { answer } from './harness/proxy/faults';
import { closeMenu, findRow, LAYOUTS, rowAction, savedBy, toast } from './steps/dashboard';
import { editRows, LIST_CALL, listedRow, rowNamed } from './steps/document-list';
import { field } from './steps/form';
import { signIn } from './steps/sign-in';

const URL_CALL = 'GET /api/cdss/get-document-url';
const ALWAYS = ['View', 'Download', 'History'];
const IN_FORCE = [...ALWAYS, 'Keep offline'];

for (const { layout, size } of LAYOUTS) {
  test.describe(`as ${layout}`, () => {
    test('each row offers what its status allows, and leads to its own document', async ({
      extension,
      server,
      faultProxy,
    }) => {
      faultProxy.always(
        LIST_CALL,
        editRows((all) => {
          rowNamed(all, 'Passport').latest_document.expired_date = '2099-03-14';
        }),
      );
      const api = await server.signIn();
      const page = await extension.openTab('/', size);
      await signIn(page, server);

      for (const [name, offered] of Object.entries({
        Police: ['Renew', ...IN_FORCE],
        Drug: ['Renew', ...IN_FORCE],
        Passport: [...IN_FORCE, 'Renewal opens on 01 March 2099'],
        Birth: IN_FORCE,
        GMDSS: ALWAYS,
        Bridge: ['Edit', 'Submit for Review', ...ALWAYS],
        'Ship Security': ['Create again', ...ALWAYS],
        'Advanced Fire': ['Renew', 'View', 'Download', 'View version in force', 'History', 'Keep offline'],
      })) {
        await (await findRow(page, name)).getByRole('button', { name: /^Actions for/ }).click();
        await expect(page.getByRole('menuitem')).toHaveText(offered);
        await closeMenu(page);
      }

      const latest = async (name: string) => (await listedRow(api, name)).latest_document;
      for (const [name, action, route] of [
        ['Seaman', 'Renew', `renewal/${(await latest('Seaman')).id}`],
        ['Bridge', 'Edit', `edit/${(await latest('Bridge')).id}`],
        ['Seaman', 'History', `history/${(await listedRow(api, 'Seaman')).id}`],
      ] as const) {
        await rowAction(page, name, action);
        await expect(page).toHaveURL(extension.url(`sidepanel.html#/document/${route}`));
        await page.getByRole('button', { name: 'Back' }).click();
      }
      await (await findRow(page, 'Ship Security')).getByRole('link', { name: 'Create again' }).click();
      await expect(field(page, 'Document Number')).toHaveValue(String((await latest('Ship Security')).number));
    });

    test('a file opens in a tab or is saved under a readable name, unless its link is a script', async ({
      extension,
      server,
      faultProxy,
    }) => {
      faultProxy.always(
        LIST_CALL,
        editRows((all) => {
          rowNamed(all, 'US C1').latest_document.expired_date = '2099-03-14';
        }),
      );
      const api = await server.signIn();
      const page = await extension.openTab('/', size);
      await signIn(page, server);

      const visa = (await listedRow(api, 'US C1')).latest_document;
      const saved = await savedBy(page, () => rowAction(page, 'US C1', 'Download'));
      expect(saved.name).toMatch(/^US C1.D Visa - v1 - expires 2099-03-14\.pdf$/);
      expect(saved.bytes).toEqual(await api.fileBytes(visa.id));

      const versions = await api.history((await listedRow(api, 'Advanced Fire')).id);
      const tabUrls = () => extension.context.pages().map((tab) => tab.url());
      for (const [action, status] of [
        ['View', 'Rejected'],
        ['View version in force', 'Verified'],
      ] as const) {
        const id = versions.find(({ verification_status }) => verification_status === status)?.id;
        await rowAction(page, 'Advanced Fire', action);
        await expect.poll(tabUrls).toContainEqual(expect.stringContaining(`/files/${id}?`));
        await page.bringToFront();
      }

      const countTabs = () => extension.evaluate(async () => (await chrome.tabs.query({})).length);
      const tabsBefore = await countTabs();
      faultProxy.always(URL_CALL, answer({ status: 200, body: { data: { url: 'javascript:alert(1)' } } }));
      await rowAction(page, 'Passport', 'View');
      await expect(toast(page, 'Failed to open the document')).toBeVisible();
      await expect(toast(page, 'a link that is not a web address')).toBeVisible();
      await rowAction(page, 'Passport', 'Download');
      await expect(toast(page, 'Failed to download the document')).toBeVisible();
      expect(await countTabs()).toBe(tabsBefore);
    });

    test('a draft that the server refuses stays a draft, and can be submitted again', async ({
      extension,
      server,
      faultProxy,
    }) => {
      const api = await server.signIn();
      const { id } = (await listedRow(api, 'Bridge')).latest_document;
      const send = `POST /api/cdss/send-to-reviewer/${id}`;
      faultProxy.once(send, answer({ status: 200, body: { success: false, message: 'Reviews are closed today.' } }));
      const page = await extension.openTab('/', size);
      await signIn(page, server);

      await rowAction(page, 'Bridge', 'Submit for Review');
      await expect(toast(page, 'Failed to send document to reviewer')).toBeVisible();
      await expect(toast(page, 'Reviews are closed today.')).toBeVisible();
      const row = await findRow(page, 'Bridge');
      await expect(row).toContainText('Draft');

      await rowAction(page, 'Bridge', 'Submit for Review');
      await expect(toast(page, 'Document sent to reviewer successfully')).toBeVisible();
      await expect(row).toContainText('Waiting for verification');
      expect(faultProxy.requests(send)).toHaveLength(2);
      expect((await listedRow(api, 'Bridge')).latest_document.approval_status).toBe('requested');
    });
  });
}
