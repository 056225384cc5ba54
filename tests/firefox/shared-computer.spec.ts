import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scanFolder } from '../e2e/harness/browser/profile-scan';
import { tokenSentTo } from '../e2e/steps/session';
import { CREW_WITH_DOCUMENTS } from '../server/crew';
import { ECDIS } from '../steps/form';
import { expect, test } from './harness/fixtures';
import { expectText, fillForm, press, signIn } from './steps';

/** Random, so that a file which is compressed still holds it whole. */
const mark = () => randomBytes(10).toString('base64url');

for (const shared of [true, false]) {
  const title = shared ? 'a shared session leaves nothing in the profile' : 'a personal one leaves all but the NIK';
  test(title, async ({ firefox, server, faultProxy, tempDir }) => {
    const typed = { queuedNumber: mark(), formNumber: mark(), fileName: mark(), fileContent: mark() };
    const file = join(tempDir, `${typed.fileName}.pdf`);
    await writeFile(file, [await readFile(ECDIS.file), `%${typed.fileContent}\n`]);
    const page = await signIn(firefox, server, { shared });
    await fillForm(page, { ...ECDIS, number: typed.queuedNumber, file });
    faultProxy.goDown();
    await press(page, 'Submit for Review');
    await page.waitForSelector('[data-pinned]');
    await fillForm(page, { ...ECDIS, number: typed.formNumber, file });
    await firefox.quit();

    const secrets = { ...typed, token: tokenSentTo(faultProxy) };
    const found = await scanFolder(firefox.profileDir, { ...secrets, nik: CREW_WITH_DOCUMENTS.nik });
    if (!shared) return expect(Object.keys(found).sort()).toEqual(Object.keys(secrets).sort());
    expect(found).toEqual({});
    await firefox.launch();
    await expectText(await firefox.open(), 'Request OTP');
  });
}
