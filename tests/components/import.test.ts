import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { fileKeysOf, removeFilesOf } from '@/lib/files/file-store';
import { importEntries } from '@/lib/import/stored';
import { askWorker } from '@/lib/messages/ask-worker';
import { withStorageLock } from '@/lib/storage/locks';
import { certificatePdf } from '../certificates/certificate-pdf';
import { CREW_WITHOUT_DOCUMENTS } from '../server/crew';
import { choose, STORE } from '../steps/form';
import { NARROWEST } from '../steps/sizes';
import { fakeBrowser } from './harness/fake-browser';
import { failWrites, holdStorage } from './harness/fake-storage';
import { breakFileReads } from './harness/file-reads';
import { answer, link } from './harness/link';
import { seedSession, signIn } from './harness/session';
import { goTo, openPanel } from './harness/surfaces';
import { LIST_CALL } from './steps/documents';
import { expectCount, expectHidden, expectTexts, expectVisible } from './steps/page';
import { attach, CREATE, filesOnServer } from './steps/seeded-form';
import { signInOnScreen } from './steps/sent-code';
import {
  button,
  confirmation,
  expectAccessibleAndFitting,
  expectTitle,
  field,
  openUserMenu,
  select,
  toast,
  unsent,
} from './steps/shared';

const DETAILS = { issued: '2026-03-01', expiry: '2031-03-01', issuer: 'STIP Jakarta', place: 'Surabaya' };
const ECDIS = { ...DETAILS, document: 'ECDIS', number: '6200000001070126' };
const TANKER = { ...DETAILS, document: 'Advanced Oil Tanker', number: '6200000001100126' };
const CHEMICAL = { ...DETAILS, document: 'Advanced Chemical Tanker', number: '6200000001090126' };

const pdf = async (name: string, ...pages: Parameters<typeof certificatePdf>) =>
  new File([await certificatePdf(...pages)], name);

const list = () => page.getByRole('region', { name: 'Import list' });
const entry = (name: string) => list().getByRole('article', { name });
const open = (name: string) => entry(name).getByRole('button', { expanded: false }).first().click();

function expectGroups(...headings: string[]) {
  const shown = () => list().getByRole('heading').elements();
  return expect.poll(() => shown().map(({ textContent }) => textContent), { timeout: 60_000 }).toEqual(headings);
}

async function drop(...files: File[]) {
  await expectVisible(button('Choose files'));
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
}

test("the next person's empty dashboard leads with the import, and too many files are refused whole", async () => {
  const owner = await seedSession();
  await openPanel('/import');
  await drop(await pdf('first.pdf', ECDIS));
  await expectVisible(list());
  link.once(LIST_CALL, answer({ status: 401, body: { message: 'Unauthenticated.' } }));
  await askWorker('refreshDocuments', owner).catch(() => {});
  await signInOnScreen(CREW_WITHOUT_DOCUMENTS);
  await expectVisible(page.getByText('No data available.'));
  await expectHidden(unsent());
  await expectHidden(page.getByLabelText('Rows per page'));
  await expectHidden(button('Customize Columns'));

  await drop(...Array.from({ length: 101 }, (_, index) => new File([`${index}`], `${index}.pdf`)));
  await expectVisible(toast(/^That is more than 100 files/));
  await expectTitle('Import Documents');
  await expectVisible(button('Choose files'));
  await expectHidden(list());
  expect(Object.keys(await importEntries(owner).read()), "the first person's list is kept").toHaveLength(1);
});

test("a feeder's PDF is split, a page is moved to its certificate, and both are saved as drafts", async () => {
  await seedSession();
  await openPanel('/import', NARROWEST);
  await drop(await pdf('pile.pdf', ECDIS, ['Bring two boiler suits and safety shoes to the practical part.'], TANKER));
  await expectGroups('Needs you (1)', 'Ready to send (1)');
  await expect.element(entry('ECDIS')).toHaveTextContent('Does page 2 belong to this document?');
  await expectAccessibleAndFitting();
  await button('Move page 2 to another entry').click();
  await page.getByRole('menuitem', { name: 'Advanced Oil Tanker' }).click();
  await expectVisible(entry('Advanced Oil Tanker').getByRole('list', { name: 'Pages 2–3' }));
  await expectGroups('Ready to send (2)');

  await open('Advanced Oil Tanker');
  await expectVisible(page.getByRole('img', { name: 'Page 1 of 2' }));
  await field('Document Number').fill('CORRECTED-1');
  await expect.element(field('Document Number')).toHaveAccessibleDescription(/The scan says 6200000001100126/);
  await expectAccessibleAndFitting();

  await expect.element(button('Save all as Drafts')).toBeDisabled();
  await confirmation().click();
  await button('Save all as Drafts').click();
  await expect.poll(() => link.requests(STORE).map(({ status }) => status)).toEqual([200, 200]);
  expect(link.requests(STORE).map(({ body }) => body.status)).toEqual(['draft', 'draft']);
  await expectTitle('Dashboard');
  const nextSteps = page.getByRole('region', { name: 'Next steps' });
  await expectVisible(nextSteps.getByRole('link', { name: 'Set reminders' }));
  await nextSteps.getByRole('link', { name: 'Choose your rank' }).click();
  await select('Rank').selectOptions('Third Officer');
  await goTo('/');
  await expectTexts(nextSteps.getByRole('link'), ['Set reminders']);
  await nextSteps.getByRole('button', { name: 'Close' }).click();
  await expectHidden(nextSteps);
  const files = [...(await filesOnServer(ECDIS.number)), ...(await filesOnServer('CORRECTED-1'))];
  expect(await Promise.all(files.map(async (file) => (await PDFDocument.load(file)).getPageCount()))).toEqual([1, 2]);
});

test('the form hands a pile to the import, where only the part that was sent counts as sent', async () => {
  await seedSession();
  await openPanel(CREATE);
  const pile = await pdf('pile.pdf', ECDIS, TANKER);
  await choose(page, 'Category', 'Proficiency');
  await choose(page, 'Document', 'ECDIS');
  await attach(pile);
  await expect.element(field('Document Number')).toHaveValue(ECDIS.number);
  await button('Import the file').click();
  await expectGroups('Ready to send (2)');
  await button('Remove Advanced Oil Tanker (AOT)').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await expectGroups('Ready to send (1)');
  await confirmation().click();
  await button('Save all as Drafts').click();
  await expect.poll(() => link.requests(STORE).map(({ status }) => status)).toEqual([200]);

  await goTo('/import');
  await drop(pile);
  await expectGroups('Ready to send (1)', 'Skipped (1)');
  await expect.element(entry('Advanced Oil Tanker')).toHaveTextContent('New');
  await goTo(CREATE);
  await expectVisible(select('Document'));
  await expectHidden(page.getByText('pile.pdf'));
});

test('rows ask in turn for the one value that they lack, and a change takes the confirmation back', async () => {
  await seedSession();
  await openPanel('/import', NARROWEST);
  await drop(await pdf('a.pdf', { ...ECDIS, issuer: undefined }), await pdf('b.pdf', { ...TANKER, expiry: undefined }));
  await expectGroups('Needs you (2)');
  await expect.element(entry('ECDIS').getByText('Incomplete')).toHaveAttribute('data-tone', 'yellow');

  await select('Issuer').fill('Akademi Laut Biru');
  await button('Write to the office').click();
  await expect.element(page.getByRole('dialog')).toHaveTextContent('(ECDIS) was issued by "Akademi Laut Biru"');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expectHidden(page.getByRole('dialog'));
  await select('Issuer').fill(ECDIS.issuer);
  await userEvent.keyboard('{Enter}');
  await expect.element(field('Expiry Date')).toHaveFocus();
  await userEvent.keyboard('01/03/2031');
  await expectGroups('Needs you (1)', 'Ready to send (1)');
  await expectAccessibleAndFitting();
  await userEvent.keyboard('{Enter}');
  await expectGroups('Ready to send (2)');

  await confirmation().click();
  await open('ECDIS');
  await expect.element(confirmation()).toBeChecked();
  await field('Document Number').fill('CORRECTED-1');
  await expect.element(confirmation()).not.toBeChecked();
});

test('a signed pile is split only once the user has agreed, and a full disk midway loses no page', async () => {
  await seedSession();
  await openPanel('/import');
  await drop(new File([await pdf('', ECDIS, TANKER, CHEMICAL), '% /ByteRange [0 1 2 3]\n%%EOF\n'], 'signed.pdf'));
  await expectGroups('Needs you (1)');
  await expect.element(entry('ECDIS')).toHaveTextContent('Pages 2–3 do not seem to belong to this document.');
  const disk = failWrites(/import:.*-1$/);
  await button('Split off').click();
  await button('Change it anyway').click();
  await expectVisible(page.getByText('Reading has stopped'));
  disk.remove();
  await button('Try again').click();
  await expectGroups('Ready to send (3)');
  await expectVisible(entry('Advanced Chemical Tanker').getByRole('list', { name: 'Page 3' }));
});

test('a number is stored whole after a slow write, and after one that failed', async () => {
  const owner = await seedSession();
  await openPanel('/import');
  await drop(await pdf('a.pdf', ECDIS));
  await open('ECDIS');
  const stored = async () => Object.values(await importEntries(owner).read())[0].fields;
  const disk = holdStorage('write', /import/);
  const writes = vi.spyOn(fakeBrowser.storage.local, 'set');
  onTestFinished(() => writes.mockRestore());
  await field('Document Number').fill('N');
  await disk.reached;
  await userEvent.keyboard('-123');
  disk.release();
  await expect.poll(stored).toMatchObject({ number: 'N-123' });
  // A panel that closed while a write for each key was waiting would keep only the number's start.
  expect(JSON.stringify(writes.mock.calls).match(/(?<="number":")N[^"]*/g)).toEqual(['N', 'N-123']);

  const fullDisk = failWrites(/import/);
  await userEvent.keyboard('4');
  await expectVisible(toast(/could not store/));
  fullDisk.remove();
  await field('Expiry Date').fill('02 March 2031');
  await expect.poll(stored).toMatchObject({ number: 'N-1234', expiryDate: '02 March 2031' });
});

/** Makes the converter's thread answer a call with an error, as when its code or a model cannot be loaded. */
function breakConverter(call: string, fileName?: string) {
  const { postMessage } = Worker.prototype;
  return vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(function (this: Worker, message, transfer) {
    const fails = message.path?.[0] === call && (!fileName || message.argumentList[0].value.file.name === fileName);
    postMessage.call(this, fails ? { ...message, path: ['missing'] } : message, transfer);
  });
}

test.for([
  ['the thread', () => breakConverter('inspect'), 'The scan reader ran into a problem.'],
  ['the reader', () => breakConverter('textLayer'), 'The scan reader ran into a problem.'],
  ['storage', breakFileReads, 'The browser could not store or read this'],
])('a failure of %s stops the reading, and Try again reads every file', async ([, fail, cause]) => {
  await seedSession();
  await openPanel('/import', NARROWEST);
  const failure = fail();
  onTestFinished(() => failure.mockRestore());
  await drop(await pdf('a.pdf', ECDIS), await pdf('b.pdf', TANKER));
  await expectVisible(page.getByText(cause));
  await expectVisible(page.getByText('Your files are kept. The next to be read is a.pdf.'));
  await expectGroups('Not read yet (2)');

  failure.mockRestore();
  await button('Try again').click();
  await expectGroups('Ready to send (2)');
});

test('a split PDF whose copy has gone is refused, and holds up no other', async () => {
  const owner = await seedSession();
  await openPanel('/import');
  await drop(await pdf('pile.pdf', ECDIS, ['This card remains the property of the training centre.']));
  await expectGroups('Ready to send (1)');
  await open('ECDIS');
  await withStorageLock((lock) => removeFilesOf(lock, owner));
  await button('Split into pages').click();
  await expectCount(list().getByText('could not be read'), 2);
  await drop(await pdf('a.pdf', ECDIS));
  await expectVisible(page.getByText('Ready to send (1)'));
});

test('a PDF that the reader cannot make out is left to the user, and holds up no other', async () => {
  await seedSession();
  await openPanel('/import');
  const failure = breakConverter('textLayer', 'a.pdf');
  onTestFinished(() => failure.mockRestore());
  await drop(await pdf('a.pdf', ECDIS), await pdf('b.pdf', TANKER));
  await expectGroups('Needs you (1)', 'Ready to send (1)');
  await expect.element(entry('a.pdf')).toHaveTextContent('Not recognised');
});

test('on a shared computer the list stays off the disk, holds no renewal, and goes at a log out', async () => {
  const owner = await signIn({ shared: true });
  await openPanel('/import');
  const early = await pdf('early.pdf', { ...ECDIS, document: 'Medical First Aid' });
  await drop(early, new File([early], 'copy.pdf'), new File([], 'empty.pdf'));
  await expectVisible(toast('1 file is in the list already'));
  await expectGroups('Needs you (2)');
  await expect.element(entry('empty.pdf')).toHaveTextContent('Cannot be used');
  await expect.element(entry('Medical First Aid')).toHaveTextContent('A shared computer cannot schedule a renewal');
  await expectCount(list().getByRole('checkbox'), 0);
  expect(JSON.stringify(await fakeBrowser.storage.session.get())).toContain(ECDIS.number);
  expect(JSON.stringify(await fakeBrowser.storage.local.get())).not.toContain(ECDIS.number);

  await goTo(CREATE);
  await expect.element(select('Document')).toHaveValue('');
  await goTo('/');
  await expectVisible(unsent('Import list'));
  await openUserMenu();
  await page.getByRole('menuitem', { name: 'Log out' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /log out/i })
    .click();
  await expectVisible(button('Request OTP'));
  expect(JSON.stringify(await fakeBrowser.storage.session.get())).not.toContain(ECDIS.number);
  expect(await fileKeysOf(owner)).toEqual([]);
});
