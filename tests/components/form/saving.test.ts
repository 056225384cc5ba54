import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { ECDIS, STORE } from '../../steps/form';
import { TAB_SIZE } from '../../steps/sizes';
import { settle } from '../harness/activity';
import { failWrites, holdStorage } from '../harness/fake-storage';
import { breakFileReads } from '../harness/file-reads';
import { answer, link } from '../harness/link';
import { discardElsewhere } from '../harness/saved-forms';
import { seedSession } from '../harness/session';
import { openPanel } from '../harness/surfaces';
import { upload } from '../harness/uploads';
import { expectCount, expectHidden, expectTexts, expectVisible } from '../steps/page';
import { bytesOf, filesOnServer, lastSaved, openFilledForm } from '../steps/seeded-form';
import {
  button,
  choose,
  confirmDiscard,
  expectAccessibleAndFitting,
  field,
  fillForm,
  goBack,
  openCreateForm,
  refresh,
  rowAction,
  select,
  submitForReview,
  unsent,
  unsentAction,
} from '../steps/shared';

const continueForm = (card = 'Unfinished form') => unsent(card).getByRole('link', { name: 'Continue' }).click();

test('an untouched form leaves nothing, and a started one is kept until it is discarded', async () => {
  await seedSession();
  await openPanel();
  await rowAction('Bridge Resource', 'Edit');
  const number = (await field('Document Number').findElement()).value;
  await field('Document Number').fill('changed');
  await expectVisible(page.getByText('Kept on this computer as you type.'));
  await field('Document Number').fill(number);
  await goBack();
  await openCreateForm();
  await choose('Document', 'Seafarer Medical');
  await page.getByRole('link', { name: 'Renew it' }).click();
  await expectVisible(page.getByRole('form', { name: 'Renewal Document Form' }));
  await goBack();

  await openCreateForm();
  await expect.element(select('Document')).toHaveValue('');
  await choose('Document', 'ECDIS');
  await goBack();
  await button('Clear search').click();
  await expectTexts(unsent(), [/ECDIS/]);
  await continueForm();
  await expectVisible(page.getByText('Your unfinished form is back'));
  await button('Start another document').click();
  await expect.element(select('Document')).toHaveValue('');
  await choose('Document', 'GMDSS');
  await button('Discard form').click();
  await confirmDiscard();
  await expectTexts(unsent(), [/ECDIS/]);
  await unsentAction('ECDIS', 'Discard');
  await confirmDiscard();
  await expectCount(unsent(), 0);
});

test('a form discarded in another window asks for its file again before it is sent', async () => {
  await seedSession();
  const id = await openFilledForm(ECDIS);
  await settle();
  await discardElsewhere(id);

  await submitForReview();
  await expectVisible(page.getByText('The file is no longer on this computer.'));
  await expectAccessibleAndFitting();
  await fillForm({ file: ECDIS.file });
  await submitForReview();
  await lastSaved();
  expect(await filesOnServer(ECDIS.number)).toEqual([await bytesOf(await upload(ECDIS.file))]);
});

test('a read that fails once does not cost a form its file', async () => {
  await seedSession();
  await openFilledForm(ECDIS);
  await settle();
  const reads = breakFileReads();
  await submitForReview();
  await expectVisible(page.getByText('The browser could not store or read this'));

  reads.mockRestore();
  await submitForReview();
  await lastSaved();
  expect(await filesOnServer(ECDIS.number)).toEqual([await bytesOf(await upload(ECDIS.file))]);
});

test("a queued refusal reopens with the server's messages and the file, and a message goes with its cause", async () => {
  await seedSession();
  await openFilledForm(ECDIS, TAB_SIZE);
  link.goDown();
  await submitForReview();
  await expectVisible(unsent('Waiting'));
  const errors = { number: ['The number is taken.'], expired_date: ['The expiry is too far off.'] };
  link.once(STORE, answer({ status: 422, body: { message: 'Invalid data.', errors } }));
  link.comeBack();
  await refresh();
  await unsentAction('Not saved', 'Edit');

  const notice = page.getByRole('alert').filter({ hasText: 'The document was not saved' });
  await expect.element(notice).toHaveTextContent('The number is taken. The expiry is too far off.');
  await expect.element(field('Document Number')).toHaveFocus();
  await expectAccessibleAndFitting();
  await field('Document Number').fill('ECDIS-2');
  await goBack();
  await continueForm('Not saved');
  await expectTexts(notice, ['The document was not savedThe expiry is too far off.']);
  await field('Expiry Date').fill('01/03/2029');
  await expectHidden(notice);
  await submitForReview();
  await lastSaved();
  expect(await filesOnServer('ECDIS-2')).toEqual([await bytesOf(await upload(ECDIS.file))]);
  expect(link.requests(STORE)).toHaveLength(2);
});

test('what is typed while the disk is busy is kept', async () => {
  await seedSession();
  await openFilledForm({ document: 'ECDIS' });
  const write = holdStorage('write', /:form:/);
  await field('Document Number').fill('FIRST');
  await write.reached;
  await field('Document Number').fill('SECOND');
  write.release();
  await settle();

  await openPanel();
  await continueForm();
  await expect.element(field('Document Number')).toHaveValue('SECOND');
});

test('a form that cannot be stored says so, until it can', async () => {
  await seedSession();
  await openFilledForm({ document: 'ECDIS' });
  const warning = page.getByText('This form is not being saved as you type');
  const fullDisk = failWrites(/:form:/);
  await field('Document Number').fill('FIRST');
  await expectVisible(warning);
  fullDisk.remove();
  await field('Document Number').fill('SECOND');
  await expectHidden(warning);
});
