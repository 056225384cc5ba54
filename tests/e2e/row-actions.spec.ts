import { rowAction } from '../steps/dashboard';
import { expect, test } from './harness/fixtures';
import { editRows, LIST_CALL, listedRow, rowNamed } from './steps/document-list';
import { savedBy } from './steps/downloads';
import { signedInTab } from './steps/session';

test('the browser saves a file under a readable name, and opens it in a tab', async ({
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
  const { id } = (await listedRow(api, 'US C1')).latest_document;
  const page = await signedInTab(extension, server);

  const saved = await savedBy(page, () => rowAction(page, 'US C1', 'Download'));
  expect(saved.name).toMatch(/^US C1.D Visa - v1 - expires 2099-03-14\.pdf$/);
  expect(saved.bytes).toEqual(await api.fileBytes(id));

  const [viewer] = await Promise.all([extension.context.waitForEvent('page'), rowAction(page, 'US C1', 'View')]);
  await viewer.getByRole('button', { name: 'Open in a new tab' }).click();
  const tabUrls = () => extension.context.pages().map((tab) => tab.url());
  await expect.poll(tabUrls).toContainEqual(expect.stringContaining(`/files/${id}?`));
});
