import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scanFolder } from '../e2e/harness/browser/profile-scan';
import { tokenSentTo } from '../e2e/steps/session';
import { CREW_WITH_DOCUMENTS } from '../server/crew';
import { ECDIS } from '../steps/form';
import { expect, test } from './harness/fixtures';
import { choose, fillForm, press, signIn, type } from './steps';

/** Random, so that a file which is compressed still holds it whole. */
const mark = () => randomBytes(10).toString('base64url');

test('a shared session leaves nothing in the profile', async ({ firefox, server, faultProxy, tempDir }) => {
  const typed = { queuedNumber: mark(), formNumber: mark(), fileName: mark(), fileContent: mark() };
  const file = join(tempDir, `${typed.fileName}.pdf`);
  await writeFile(file, [await readFile(ECDIS.file), `%${typed.fileContent}\n`]);
  const page = await signIn(firefox, server, { shared: true });
  await fillForm(page, { ...ECDIS, number: typed.queuedNumber, file });
  faultProxy.goDown();
  await press(page, 'Submit for Review');
  await page.waitForSelector('[data-pinned]');
  await press(page, 'Create Document');
  await choose(page, 'Document', ECDIS.document);
  await type(page, 'Document Number', typed.formNumber);
  // To show that the search sees into storage, and into the database of files.
  const planted = { inStorage: mark(), inFile: mark() };
  await page.evaluate(async ({ inStorage, inFile }) => {
    await chrome.storage.local.set({ planted: inStorage });
    const opening = indexedDB.open('planted');
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore('files').put(new TextEncoder().encode(inFile).buffer, 1);
    await new Promise((resolve) => opening.addEventListener('success', resolve));
  }, planted);
  await firefox.quit();

  const secrets = { ...typed, token: tokenSentTo(faultProxy), nik: CREW_WITH_DOCUMENTS.nik };
  const found = await scanFolder(firefox.profileDir, { ...secrets, ...planted });
  expect(Object.keys(found).sort()).toEqual(['inFile', 'inStorage']);
});
