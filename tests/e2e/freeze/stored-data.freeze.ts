// Uses every feature that stores something, and keeps what the browser and the server then hold as a sample.
import { existsSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addDays, format } from 'date-fns';
import { sql } from 'kysely';
import project from '../../../package.json' with { type: 'json' };
import { databasePath, filesPath } from '../../../server/data-folder';
import { connect } from '../../../server/database/connect';
import { certificatePdf } from '../../certificates/certificate-pdf';
import { chosenFile } from '../../steps/attachment';
import { field, goBack, select, toast } from '../../steps/controls';
import {
  clearSearch,
  dragByPointer,
  expectCounts,
  keepOffline,
  refresh,
  rowAction,
  rows,
  toggleColumn,
  unsent,
} from '../../steps/dashboard';
import { ECDIS, fillForm, STORE, submitForReview } from '../../steps/form';
import { requestCodeButton } from '../../steps/sign-in';
import type { Extension } from '../harness/browser/extension';
import { expect, test } from '../harness/fixtures';
import { answer } from '../harness/proxy/faults';
import type { LocalServer } from '../harness/server/local-server';
import { backUp, dialogButton } from '../steps/backup';
import { LIST_CALL } from '../steps/document-list';
import { drop, expectGroups, submitAll, writeFolder } from '../steps/import';
import { enter, enterAndSubmit, scanned } from '../steps/outbox';
import { setPolicy } from '../steps/policy';
import { grantNotificationsOnRequest } from '../steps/reminders';
import { signIn } from '../steps/session';
import { attach, upload } from '../steps/uploads';

const FOLDER = join('tests/fixtures/stored', project.version);
const BACKUP = join('tests/fixtures/backups', `${project.version}.zip.age`);

async function freezeStorage(extension: Extension, name: string) {
  const stored = await extension.evaluate(() => chrome.storage.local.get());
  await mkdir(FOLDER, { recursive: true });
  await writeFile(join(FOLDER, name), `${JSON.stringify(stored, null, 1)}\n`);
}

async function freezeFiles(extension: Extension) {
  const files = await extension.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const store = (await result(indexedDB.open('files'))).transaction('files').objectStore('files');
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return keys.map((key, index) => [key, new Uint8Array(values[index]).toBase64()]);
  });
  await writeFile(join(FOLDER, 'indexeddb-files.json'), `${JSON.stringify(Object.fromEntries(files), null, 1)}\n`);
}

async function freezeServer(server: LocalServer) {
  await server.stop();
  const folder = join(FOLDER, 'server');
  await cp(filesPath(server.dataDir), filesPath(folder), { recursive: true });
  const db = connect(databasePath(server.dataDir));
  await sql`vacuum into ${databasePath(folder)}`.execute(db);
  await db.destroy();
}

test('freezes what this version stores', async ({ extension, server, faultProxy, tempDir }) => {
  expect(existsSync(FOLDER), `${FOLDER} exists. Raise the version in package.json first`).toBe(false);
  await grantNotificationsOnRequest(extension);
  const options = await extension.openOptions();
  await options.getByRole('combobox', { name: 'Renewal window' }).selectOption('90');
  await options.getByRole('combobox', { name: 'Language' }).selectOption('en');
  await options.locator('input[type=file]').setInputFiles('docs/required-documents.example.json');
  await field(options, 'Office email').fill('crewing@example.com');
  await field(options, 'Office WhatsApp number').fill('+62 800 0000 0000');
  await options.getByRole('button', { name: 'Save contact' }).click();
  const page = await extension.openTab();
  const visit = (route: string) => page.goto(extension.url(`sidepanel.html#${route}`));

  await test.step('preferences, which outlast a session', async () => {
    await signIn(page, server);
    await expectCounts(page, [14, 2, 4, 2]);
    await toggleColumn(page, 'Issued At');
    await page.getByLabel('Rows per page').selectOption('20');
    await dragByPointer(page, 'Police', 'Seafarer Medical');
    await page.getByRole('button', { name: 'Done' }).click();
    await rowAction(page, 'Ship Security', 'Put away');
    await expect(page.getByRole('button', { name: 'Show 1 put away' })).toBeVisible();
    await visit('/readiness');
    await page.getByRole('button', { name: '6 months' }).click();
    const change = async (name: string, item: string) => {
      await page.getByRole('button', { name: `Contract settings for ${name}` }).click();
      await page.getByRole('menu').getByText(item).click();
    };
    await change('Passport', '12 months');
    await change('Police', 'Not needed');
    await select(page, 'Rank').selectOption('Electrician');
    await field(page, 'Ship').fill('MV Contoh Bahari');
    await select(page, 'Ship Type').selectOption('Cargo ship');
    await change('Drug', 'Waived');
    await change('US C1/D', 'Needed for this voyage');
    await change('High Voltage', 'Choose the document');
    await page.getByRole('dialog').getByRole('combobox').selectOption('Maritime Diploma');
    await page.getByRole('button', { name: 'Done' }).click();
    await visit('/sea-service');
    await page.getByRole('button', { name: 'Add voyage' }).click();
    const voyage = {
      Ship: 'MT Sinar Fajar',
      Rank: 'Pumpman',
      'Sign-on Date': '03/01/2025',
      'Sign-off Date': '05/09/2025',
    };
    for (const [label, value] of Object.entries(voyage))
      await page.getByRole('dialog').getByLabel(label, { exact: true }).and(page.locator('input')).fill(value);
    await dialogButton(page, 'Save').click();
    await page.getByRole('button', { name: 'CV (.pdf)' }).click();
    await field(page, 'Place of Birth').fill('Makassar');
    await dialogButton(page, 'Close').click();
    await visit('/preferences');
    for (const checked of [false, true]) {
      await page.getByRole('checkbox', { name: 'Keep files' }).click();
      await expect(page.getByRole('checkbox', { name: 'Keep files' })).toBeChecked({ checked });
    }
    await page.getByRole('checkbox', { name: 'Show system notifications' }).click();
    await page.getByRole('checkbox', { name: '90 days before expiry' }).uncheck();
    await page.getByRole('checkbox', { name: 'Police Clearance' }).check();
    await expect.poll(() => extension.evaluate(() => chrome.notifications.getAll())).not.toEqual({});
    await visit('/');
    faultProxy.once(LIST_CALL, answer({ status: 401, body: { message: 'Unauthenticated.' } }));
    await refresh(page);
    await expect(requestCodeButton(page)).toBeVisible();
  });

  try {
    await freezeStorage(extension, 'storage-signed-out.json');

    await test.step('what is read offline', async () => {
      await signIn(page, server);
      await rowAction(page, "Seaman's Book", 'History');
      await expect(rows(page, 'Versions')).toHaveCount(3);
      await toggleColumn(page, 'Issued At');
      await goBack(page);
      await keepOffline(page, 'Passport');
    });

    await test.step('a scheduled renewal', async () => {
      await rowAction(page, 'Seafarer Identity', 'Prepare renewal');
      const typed = (days: number) => format(addDays(Date.now(), days), 'dd/MM/yyyy');
      await fillForm(page, { number: 'SCHEDULED-0', issued: typed(-1), expiry: typed(1800), file: ECDIS.file });
      await page.getByRole('button', { name: 'Send when renewal opens' }).click();
      await expect(unsent(page, 'Seafarer Identity')).toContainText('It will be sent by itself');
    });

    await test.step('an import list with a sent, an incomplete and a refused file', async () => {
      const sent = { document: 'Advanced Chemical Tanker', number: '6200000001090126', issued: '2024-03-01' };
      const folder = await writeFolder(join(tempDir, 'scans'), {
        'sent.pdf': await certificatePdf({ ...sent, expiry: '2029-03-01', issuer: ECDIS.issuer, place: ECDIS.place }),
        'incomplete.pdf': await certificatePdf({
          document: 'Engine Room Resource Management',
          number: '6200000001080126',
        }),
        'refused.txt': 'Not a scan',
      });
      await drop(page, folder);
      await expectGroups(page, ['Needs you (2)', 'Ready to send (1)']);
      await submitAll(page);
      await expectGroups(page, ['Needs you (2)']);
      await visit('/');
      await clearSearch(page);
      await expect(unsent(page)).toHaveText([/Import list/, /SCHEDULED-0/]);
    });

    await test.step('work that is delivered, refused, unfinished, of unknown outcome and waiting', async () => {
      await enterAndSubmit(page, scanned('Schengen Visa', 'DELIVERED-1'));
      const message = 'The number has already been taken.';
      faultProxy.once(STORE, answer({ status: 422, body: { message, errors: { number: [message] } } }));
      await enter(page, scanned('Flag State Endorsement', 'REFUSED-2'));
      await submitForReview(page);
      await expect(field(page, 'Document Number')).toHaveAccessibleDescription(new RegExp(message));
      await goBack(page);
      await rowAction(page, 'Seafarer Medical', 'Renew');
      await fillForm(page, { number: 'UNFINISHED-3', issued: '1/12', file: upload('photo.jfif') });
      await goBack(page);
      faultProxy.once(/send-to-reviewer/, answer({ status: 403, body: { message: 'This action is unauthorized.' } }));
      faultProxy.goDown();
      await rowAction(page, 'Bridge', 'Submit for Review');
      await expect(toast(page, 'The document is waiting to be sent')).toBeVisible();
      faultProxy.comeBack();
      await refresh(page);
      await expect(unsent(page, 'Bridge')).toContainText('Not saved');
      await clearSearch(page);

      await visit('/document/create?form=another');
      await fillForm(page, { ...ECDIS, number: 'UNKNOWN-4' });
      faultProxy.once(STORE, async () => {
        faultProxy.goDown();
        return 'drop';
      });
      await submitForReview(page);
      await expect(unsent(page, 'ECDIS')).toContainText('Checking', { timeout: 30_000 });
      await visit('/document/create?form=last');
      await fillForm(page, { ...ECDIS, document: 'Advanced Oil Tanker', category: undefined, number: 'WAITING-5' });
      await submitForReview(page);
      await expect(unsent(page, 'Advanced Oil Tanker')).toContainText('Waiting');
      await refresh(page);
      await rowAction(page, 'Birth Certificate', 'Keep offline');
      await expect(page.getByText(/^Updated/)).toContainText('Network error.');
    });

    await test.step('work on a photo that was cut short', async () => {
      const stopped = await extension.openTab('/document/create?form=stopped');
      await attach(stopped, upload('photo.jfif'));
      await chosenFile(stopped, 'photo').waitFor();
      const keys = () => extension.evaluate(() => chrome.storage.local.getKeys());
      await expect.poll(keys, { intervals: [20] }).toContainEqual(expect.stringMatching(/:scan-attempts$/));
      await stopped.close();
    });

    await visit('/preferences');
    const backup = await backUp(page);

    await setPolicy(extension, { sharedComputer: false, colour: 'blue' });
    await expect(options.getByText(/invalid.*colour/)).toBeVisible();
    await freezeStorage(extension, 'storage-signed-in.json');
    await freezeFiles(extension);
    await freezeServer(server);
    await writeFile(BACKUP, backup.bytes);
  } catch (error) {
    await rm(FOLDER, { recursive: true });
    throw error;
  }
});
