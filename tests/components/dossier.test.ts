// Every screen gives the same account of a document.
import { beforeEach, describe, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { askWorker } from '@/lib/messages/ask-worker';
import { planItem } from '@/lib/readiness/stored';
import { ECDIS, STORE } from '../steps/form';
import { settle } from './harness/activity';
import { holdStorage } from './harness/fake-storage';
import { answer, dropRequest, link, rewriteJson } from './harness/link';
import { server } from './harness/server';
import { currentOwner, seedSession, signIn } from './harness/session';
import { goTo, openPanel, openTab } from './harness/surfaces';
import { ringAlarm } from './harness/worker';
import { expectCount, expectHidden, expectTexts, expectVisible, savedBy } from './steps/page';
import { lastSaved, openFilledForm } from './steps/seeded-form';
import {
  button,
  createLink,
  expectAccessibleAndFitting,
  expectTitle,
  field,
  fillForm,
  finding,
  findRow,
  goBack,
  openCreateForm,
  refresh,
  rowAction,
  rows,
  saveAsDraft,
  select,
  submitForReview,
  toast,
  unsent,
  unsentAction,
} from './steps/shared';

const LIST = 'GET /api/cdss/get-document-list';
const DRAFT = 'Bridge Resource';
const REJECTED = 'Ship Security Officer';
const REJECTED_RENEWAL = 'Advanced Fire Fighting';

const latestOf = async (name) => (await (await server.signIn()).row(name)).latest_document;

async function openReadiness() {
  await planItem(await currentOwner()).update((plan) => ({ ...plan, signOn: '2027-02-01', signOff: '2027-08-01' }));
  await goTo('/readiness');
  // Until it is drawn, the dashboard's rows would pass for its own.
  await expectTitle('Ready to Sail');
}

async function editDraftNumber(number) {
  await rowAction(DRAFT, 'Edit');
  await fillForm({ number });
}

beforeEach(seedSession);

describe('submitting a draft whose edit was left unsaved', () => {
  const question = page.getByRole('dialog', { name: 'This draft has changes that were not saved' });

  beforeEach(async () => {
    await openPanel();
    await editDraftNumber('CORRECTED-1');
    await goBack();
    await rowAction(DRAFT, 'Submit for Review');
    await expectVisible(question);
  });

  test('asks first, and can send the changes', async () => {
    await expectAccessibleAndFitting();
    await question.getByRole('link', { name: 'Send with changes' }).click();
    await expect.element(field('Document Number')).toHaveValue('CORRECTED-1');
    await submitForReview();
    await lastSaved();
    expect(await latestOf(DRAFT)).toMatchObject({ number: 'CORRECTED-1', approval_status: 'requested' });
    expect(link.requests(/send-to-reviewer/)).toEqual([]);
  });

  test('can go without them, and then leaves no form that could never be sent', async () => {
    await button('Discard changes and submit').click();
    await expectVisible(toast('Document sent to reviewer successfully'));
    await expectCount(unsent(), 0);
    expect((await latestOf(DRAFT)).number).not.toBe('CORRECTED-1');
  });
});

test('Submit for Review asks about an edit that a busy disk has not stored yet', async () => {
  await openPanel();
  const slow = holdStorage('write', /:form:/);
  await editDraftNumber('CORRECTED-1');
  await goBack();
  await rowAction(DRAFT, 'Submit for Review');
  slow.release();
  await expectVisible(page.getByRole('dialog', { name: 'This draft has changes that were not saved' }));
  expect(link.requests(/send-to-reviewer/)).toEqual([]);
});

test('an edit saved as the session expired is not undone by opening the draft again', async () => {
  await openPanel();
  await editDraftNumber('CORRECTED-1');
  const { id } = await latestOf(DRAFT);
  link.once(/get-document-form-data/, answer({ status: 401, body: { message: 'Unauthenticated.' } }));
  await saveAsDraft();
  await expectVisible(button('Request OTP'));
  link.always(/get-document-form-data\?id/, dropRequest());
  await signIn();
  await goTo(`/document/edit/${id}`);
  await expectVisible(page.getByText('You have already filled in this form'));
  await expectHidden(field('Document Number'));
  await unsentAction(DRAFT, 'Edit');
  await expect.element(field('Document Number')).toHaveValue('CORRECTED-1');
});

test('Create again opens its own document, whatever other form was left unfinished', async () => {
  await openFilledForm({ document: 'Schengen', number: 'VISA-1' });
  await goBack();
  await rowAction(REJECTED, 'Create again');
  await expect.element(select('Document')).toHaveValue('Ship Security Officer (SSO)');
  await expect.element(field('Document Number')).toHaveValue((await latestOf(REJECTED)).number);
});

test('a rejected document counts no days, and once created again reads Replaced, sorts last and blocks nothing', async () => {
  await openTab();
  await expect.element(await findRow(REJECTED)).not.toHaveTextContent(/(day|month|year)s? left/);
  await rowAction(REJECTED, 'Create again');
  await fillForm({ number: 'SSO-AGAIN', file: ECDIS.file });
  await submitForReview();
  await lastSaved();
  const { dataTableData } = await (await server.signIn()).list();
  const again = dataTableData.find(({ latest_document }) => latest_document.number === 'SSO-AGAIN');
  await server.review('approved', again.latest_document.id);
  await refresh();

  await page.getByRole('searchbox').fill('');
  await button('Last page').click();
  await expect.element(rows().last()).toHaveTextContent(/Ship Security Officer.*Replaced/);
  await expectCount(rows().last().getByRole('link', { name: 'Create again' }), 0);
  await openReadiness();
  await expectTexts(finding(REJECTED), [/Valid throughout/]);
});

test('a renewal queued with no link is said to be waiting on its row, in Ready to Sail and at Renew', async () => {
  const name = 'Seafarer Medical Certificate';
  link.goDown();
  await openPanel();
  await rowAction(name, 'Renew');
  await fillForm({ number: 'MED-2', issued: '20/12/2026', expiry: '20/12/2028', file: ECDIS.file });
  await submitForReview();
  await expect.element(await findRow(name)).toHaveTextContent('Waiting to be sent');
  await openReadiness();
  await expect.element(finding(name)).toHaveTextContent('Waiting to be sent');
  await expect.element(finding(name)).not.toHaveTextContent('Submit by');

  await goTo('/');
  await rowAction(name, 'Renew');
  await expectVisible(page.getByText('Waiting to be sent'));
  await expectHidden(button('Submit for Review'));
  await expectAccessibleAndFitting();
  link.comeBack();
  await ringAlarm('outbox');
  await expectVisible(createLink());
  expect(await latestOf(name)).toMatchObject({ number: 'MED-2', version: 2 });
});

describe('Edit on a waiting item', () => {
  beforeEach(async () => {
    await openFilledForm(ECDIS);
    link.goDown();
    await submitForReview();
    await unsentAction('Waiting', 'Edit');
    await expectVisible(page.getByText('This stays in your unsent work as it is'));
  });

  async function sendWhatIsQueued() {
    link.comeBack();
    await askWorker('refreshDocuments', await currentOwner());
    await settle();
    return link.requests(STORE).map(({ body }) => [body.number, body.status]);
  }

  test('leaves it queued if nothing is changed', async () => {
    await field('Issued Date').click();
    await goBack();
    await expectTexts(unsent(), [/Waiting/]);
    expect(await sendWhatIsQueued()).toEqual([[ECDIS.number, 'requested']]);
  });

  test('takes it back at the first change, says so, and sends the change once', async () => {
    await field('Document Number').fill('ECDIS-2');
    await expectVisible(page.getByText('it will not be sent until you save or submit it again'));
    expect(await sendWhatIsQueued()).toEqual([]);
    await submitForReview();
    await lastSaved();
    expect(await sendWhatIsQueued()).toEqual([['ECDIS-2', 'requested']]);
  });

  test('can turn it into a draft with no other change', async () => {
    await saveAsDraft();
    await expectVisible(createLink());
    expect(await sendWhatIsQueued()).toEqual([[ECDIS.number, 'draft']]);
  });

  test('says so if it is sent while it is open', async () => {
    await sendWhatIsQueued();
    await expectVisible(page.getByText('This was sent while you had it open'));
  });
});

test('with no link, Download gives the kept version in force behind a renewal, and says which it is', async () => {
  const name = 'Survival Craft';
  await openPanel();
  await rowAction(name, 'View version in force');
  await expectVisible(page.getByRole('img', { name: 'Page 1 of 1' }));
  await goBack();
  link.goDown();
  const file = await savedBy(() => rowAction(name, 'Download'));
  expect(file.name).toBe('Survival Craft and Rescue Boats (SCRB) - v1 - expires 2027-01-05.pdf');
  await expectVisible(toast('This is the version in force (version 1), kept offline'));
});

test('renewing after a rejection goes by the certificate in force, and offers the rejected values', async () => {
  await openTab();
  await rowAction(REJECTED_RENEWAL, 'Renew');
  await expectVisible(page.getByText(/^The expiry date is 02 January 2027\..* by 03 December 2026\.$/));
  await expectVisible(page.getByText('Your last try was rejected'));
  await expect.element(field('Expiry Date')).toHaveValue('');
  await expectAccessibleAndFitting();
  await button('Use these values').click();
  await expect.element(field('Document Number')).toHaveValue((await latestOf(REJECTED_RENEWAL)).number);
  await expect.element(field('Expiry Date')).toHaveValue('30 November 2031');
});

test('Expired Date sorts by the date in force', async () => {
  await openTab();
  await button('Expired Date').click();
  await expect.element(rows().nth(2)).toHaveTextContent('Seafarer Medical');
  await expect.element(rows().nth(3)).toHaveTextContent(REJECTED_RENEWAL);
});

test("a refused form's card says why, and Create Document still leads to a blank one", async () => {
  const errors = { number: ['The number has already been taken.'] };
  link.once(STORE, answer({ status: 422, body: { message: 'Invalid data.', errors } }));
  await openFilledForm(ECDIS);
  await submitForReview();
  await expectVisible(page.getByText('The document was not saved'));
  await goBack();
  await expectTexts(unsent(), [/Not saved · refused.*It was not saved\. The number has already been taken\./]);
  await openCreateForm();
  await button('Start another document').click();
  await expectVisible(page.getByText('Please select a Document to proceed'));
});

test("a permanent document's stray date is not shown", async () => {
  link.always(
    LIST,
    rewriteJson(({ data }) => {
      for (const { latest_document } of data.dataTableData) latest_document.expired_date ??= '2044-04-04';
    }),
  );
  await openTab();
  await askWorker('refreshDocuments', await currentOwner());
  await settle();
  await expect.element(await findRow('Birth Certificate')).toHaveTextContent(/No expired date.*Permanent/);
});
