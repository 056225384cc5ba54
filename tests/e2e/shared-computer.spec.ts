import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CREW_WITH_DOCUMENTS } from '../server/crew';
import { clearSearch, expectCounts, findRow, unsent } from '../steps/dashboard';
import { ECDIS, fillForm, openCreateForm, submitForReview } from '../steps/form';
import { requestCodeButton, sharedComputerBox, typeCode } from '../steps/sign-in';
import { scanFolder } from './harness/browser/profile-scan';
import { expect, test } from './harness/fixtures';
import { dropRequest } from './harness/proxy/faults';
import { tokenSentTo } from './steps/session';

const { nik, seafarerId } = CREW_WITH_DOCUMENTS;

/** Random, so that a database which compresses its files still holds it whole. */
const mark = () => randomBytes(10).toString('hex');

/** Leaves one item waiting and a form half filled, in a tab, because the browser saves a tab's fields for restoring. */
const privacyTest = test.extend<{ leaveWork: (shared: boolean) => Promise<Record<string, string>> }>({
  leaveWork: ({ extension, server, faultProxy, tempDir }, use) =>
    use(async (shared) => {
      const typed = { queuedNumber: mark(), formNumber: mark(), fileName: mark(), fileContent: mark() };
      const file = join(tempDir, `${typed.fileName}.pdf`);
      await writeFile(file, [await readFile(ECDIS.file), `%${typed.fileContent}\n`]);

      const tab = await extension.openTab();
      await sharedComputerBox(tab).setChecked(shared);
      // The sample Personnel ID would be found in the extension's own code, as a placeholder.
      await tab.getByText('Maritime ID').click();
      await tab.getByRole('textbox', { name: 'Maritime ID' }).fill(seafarerId);
      await tab.getByRole('textbox', { name: 'NIK' }).fill(nik);
      await requestCodeButton(tab).click();
      await typeCode(tab, await server.nextCode());
      await expectCounts(tab, [14, 2, 4, 2]);
      const { dataTableData } = await (await server.signIn()).list();
      const passport = dataTableData.find(({ master_document }) => master_document.name === 'Passport');
      const listedNumber = String(passport?.latest_document.number);
      await expect(await findRow(tab, listedNumber)).toBeVisible();
      const account = await extension.openTab('/account');
      await expect(account.getByLabel('Name')).toHaveValue('Budi Contoh Santoso');

      await tab.bringToFront();
      await openCreateForm(tab);
      await fillForm(tab, { ...ECDIS, category: undefined, number: typed.queuedNumber, file });
      faultProxy.always(/get-document-list/, dropRequest());
      await submitForReview(tab);
      await clearSearch(tab);
      await expect(unsent(tab)).toContainText('Waiting');
      await openCreateForm(tab);
      await fillForm(tab, { document: ECDIS.document, number: typed.formNumber, file });

      // A change of address makes the browser save the fields of the page it leaves. The wait shows that it has.
      const lastAddress = mark();
      await tab.evaluate((query) => history.pushState(null, '', `?${query}${location.hash}`), lastAddress);
      await expect
        .poll(() => scanFolder(join(extension.profileDir, 'Default', 'Sessions'), { lastAddress }).catch(() => ({})))
        .toHaveProperty('lastAddress');
      return { ...typed, seafarerId, listedNumber, name: 'Budi Contoh Santoso', token: tokenSentTo(faultProxy) };
    }),
});

privacyTest.use({ freshProfile: true });

for (const ending of ['quit', 'kill'] as const) {
  privacyTest(`a shared computer's disk holds nothing personal after a ${ending}`, async ({ extension, leaveWork }) => {
    const secrets = { ...(await leaveWork(true)), nik };
    const storedFiles = () =>
      extension.evaluate(async () => {
        const result = <T>(request: IDBRequest<T>) =>
          new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));
        const database = await result(indexedDB.open('sealed-files'));
        return result(database.transaction('files').objectStore('files').count());
      });
    expect(await storedFiles()).toBe(2);
    await extension[ending]();
    expect(await scanFolder(extension.profileDir, secrets)).toEqual({});

    await extension.launch();
    const panel = await extension.openPanel();
    await expect(requestCodeButton(panel)).toBeVisible();
    await expect(sharedComputerBox(panel)).toBeChecked();
    await expect.poll(storedFiles).toBe(0);
    await extension.quit();
    expect(await scanFolder(extension.profileDir, secrets)).toEqual({});
  });
}

privacyTest('on a personal computer the same scan finds all but the NIK', async ({ extension, leaveWork }) => {
  const secrets = await leaveWork(false);
  await extension.kill();
  const found = await scanFolder(extension.profileDir, { ...secrets, nik });
  expect(Object.keys(found).sort()).toEqual(Object.keys(secrets).sort());
});
