import { beforeEach, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { certificatePdf } from '../certificates/certificate-pdf';
import { ECDIS, STORE } from '../steps/form';
import { answer, link } from './harness/link';
import { server } from './harness/server';
import { seedSession } from './harness/session';
import { openPanel, openPopup } from './harness/surfaces';
import { upload } from './harness/uploads';
import { ringAlarm } from './harness/worker';
import { attachAndSee } from './steps/file-field';
import { expectCount, expectHidden, expectTexts, expectVisible } from './steps/page';
import { bytesOf, expectMessage, openFilledForm } from './steps/seeded-form';
import {
  button,
  choose,
  confirmation,
  confirmDiscard,
  createLink,
  expectAccessibleAndFitting,
  expectAccessibleAtBothWidths,
  field,
  openCreateForm,
  refresh,
  rowAction,
  saveAsDraft,
  submitForReview,
  toast,
  unsent,
  unsentAction,
} from './steps/shared';
import { pressOn } from './steps/table';

beforeEach(seedSession);

async function submit(document: string, number = '') {
  await openFilledForm({ ...ECDIS, document, number });
  await submitForReview();
  await expectVisible(createLink());
}

/** Every version of every document of this type. */
async function copiesOf(document: string) {
  const api = await server.signIn();
  const rows = (await api.list()).dataTableData.filter(({ master_document }) => master_document.name === document);
  return (await Promise.all(rows.map(({ id }) => api.history(id)))).flat();
}

async function expectOneRightCopy(document: string, number: string) {
  const copies = await copiesOf(document);
  expect(copies).toMatchObject([
    {
      number,
      // The server gives 1 March as midnight in Jakarta.
      issued_date: '2024-02-29T17:00:00.000000Z',
      expired_date: '2039-02-28T17:00:00.000000Z',
      issuer: { name: ECDIS.issuer },
      city: { name: ECDIS.place },
      approval_status: 'requested',
    },
  ]);
  expect(await (await server.signIn()).fileBytes(copies[0].id)).toEqual(await bytesOf(await upload(ECDIS.file)));
}

/** The server gets the next save so many times, as when the browser sends it again unasked. The last answer counts. */
function repeatNextSave(times: number) {
  link.once(STORE, async ({ forward }) => {
    for (let sent = 1; sent < times; sent++) await forward();
    return forward();
  });
}

test('work done with no link waits, can be changed, and goes on past a refused item', async () => {
  const savesOf = (number: string) => link.requests(STORE).filter(({ body }) => body.number === number);
  link.goDown();
  await submit('ECDIS', 'TAKEN-1');
  await expectVisible(toast('The document is waiting to be sent'));
  await expectCount(unsent(), 1);
  await submit('Schengen Visa', 'TYPO-2');
  await submit('Flag State Endorsement', 'UNWANTED-3');
  await rowAction('Bridge', 'Submit for Review');
  await button('Clear search').click();
  await expectTexts(unsent(), Array(4).fill(/The server cannot be reached\./));
  await expectAccessibleAtBothWidths();

  const warning = page.getByRole('status').filter({ hasText: 'You have already entered this document' });
  await openCreateForm();
  await choose('Document', 'ECDIS');
  await expectVisible(warning);
  await choose('Document', 'Advanced Fire');
  await expectHidden(warning);
  // A toast stays for as long as the pointer rests on it, and may lie on this button.
  await pressOn(button('Discard form'), '{Enter}');
  await confirmDiscard();
  await expectVisible(createLink());

  await openPopup();
  await expectVisible(page.getByText(/^With the office.+not sent yet/));
  await expectAccessibleAndFitting();

  await openPanel();
  await unsentAction('Flag State', 'Discard');
  await confirmDiscard();
  await unsentAction('Schengen', 'Edit');
  await expect.element(field('Document Number')).toHaveValue('TYPO-2');
  await field('Document Number').fill('RIGHT-2');
  await submitForReview();
  await expectTexts(unsent(), [/Bridge/, /ECDIS/, /Schengen/]);

  const message = 'The number has already been taken.';
  link.once(STORE, answer({ status: 422, body: { message, errors: { number: [message] } } }));
  link.comeBack();
  await refresh();
  await expectTexts(unsent(), [/ECDIS.*Not saved · refused.*already been taken/]);
  await expectOneRightCopy('Schengen Visa', 'RIGHT-2');
  expect((await (await server.signIn()).row('Bridge')).latest_document.approval_status).toBe('requested');
  expect(link.requests(/send-to-reviewer/).map(({ status }) => status)).toEqual([200]);
  await expectAccessibleAtBothWidths();

  await unsentAction('ECDIS', 'Edit');
  await expectMessage(field('Document Number'), /already been taken/);
  expect(savesOf('TAKEN-1')).toHaveLength(1);
  await field('Document Number').fill('FREE-1');
  await submitForReview();
  await expectVisible(createLink());
  await expectCount(unsent(), 0);
  await expectOneRightCopy('ECDIS', 'FREE-1');
  expect(await copiesOf('Flag State Endorsement')).toEqual([]);
});

test('editing an item whose send may have arrived asks first, if no list can be had', async () => {
  const question = page.getByRole('dialog', { name: 'It may have arrived already' });
  link.once(STORE, async ({ forward }) => {
    await forward();
    return answer({ status: 429, headers: { 'retry-after': '600' }, body: {} })();
  });
  await submit('ECDIS', 'DOUBT-1');
  await unsentAction('ECDIS', 'Edit');
  await expect.element(question).toHaveTextContent('the server may end up with two copies');
  await expectAccessibleAndFitting();
  await question.getByRole('button', { name: 'Edit anyway' }).click();
  await expect.element(field('Document Number')).toHaveValue('DOUBT-1');
});

test('Edit checks the server first, and opens no form for what has arrived late', async () => {
  let arrive = async () => {};
  for (let sends = 0; sends < 4; sends++)
    link.once(STORE, ({ forward }) => {
      arrive = forward;
      return answer({ status: 504 })();
    });
  await submit('ECDIS', 'LATE-1');
  await expect
    .poll(() => ringAlarm('outbox').then(() => unsent().element().textContent))
    .toContain('It has not arrived');
  await arrive();
  await unsentAction('ECDIS', 'Edit');
  await expectVisible(toast('ECDIS, LATE-1'));
  await expectCount(unsent(), 0);
  await expectVisible(createLink());
  await expectOneRightCopy('ECDIS', 'LATE-1');
});

test('a draft and a submission of one kind are told apart', async () => {
  link.goDown();
  await submit('ECDIS', 'FIRST-1');
  await openFilledForm({ ...ECDIS, number: 'SECOND-2' });
  await saveAsDraft();
  await expectTexts(unsent(), [/FIRST-1 · For review/, /SECOND-2 · Draft/]);
});

test('a batch gets one message, which counts what did not arrive', async () => {
  const details = { issued: '2026-03-01', expiry: '2031-03-01', issuer: 'STIP Jakarta', place: 'Surabaya' };
  const dataTransfer = new DataTransfer();
  for (const [index, document] of ['ECDIS', 'Advanced Oil Tanker', 'Advanced Chemical Tanker'].entries()) {
    const pdf = await certificatePdf({ ...details, document, number: `620000000107012${index}` });
    dataTransfer.items.add(new File([pdf], `${index}.pdf`));
  }
  await openPanel('/import');
  await expectVisible(button('Choose files'));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  await expect.element(page.getByText('Ready to send (3)'), { timeout: 60_000 }).toBeVisible();
  link.once(STORE, answer({ status: 422, body: { message: 'The number has already been taken.' } }));
  await confirmation().click();
  await button('Submit all for Review').click();
  await expectVisible(toast('2 documents sent to the reviewer'));
  await expectVisible(toast('1 more needs your attention'));
  await expectHidden(toast('Document sent to reviewer successfully'));
});

test('the refused repeat of a numbered document is no failure', async () => {
  repeatNextSave(2);
  await submit('ECDIS', 'TWICE-1');
  await expectVisible(toast('Document sent to reviewer successfully'));
  await expectHidden(unsent());
  expect(link.requests(STORE).map(({ status }) => status)).toEqual([422]);
  await expectOneRightCopy('ECDIS', 'TWICE-1');
});

test('the repeat of a document with no number is saved, and the user hears of it', async () => {
  repeatNextSave(3);
  await submit('Company Medical Check-up');
  await expectTexts(unsent(), [/It arrived 3 times/]);
  expect(await copiesOf('Company Medical Check-up')).toHaveLength(3);
  await expectAccessibleAtBothWidths();
  await unsentAction('Company Medical', 'Dismiss');
  await expectCount(unsent(), 0);
});

test('the user decides when the list cannot show whether a draft’s new file arrived', async () => {
  const api = await server.signIn();
  const draft = (await api.row('Bridge')).latest_document;
  link.once(STORE, answer({ status: 502 }));
  await openPanel();
  await rowAction('Bridge', 'Edit');
  await attachAndSee('front.pdf', 'front.pdf');
  await saveAsDraft();
  await expectVisible(toast('Checking whether the document arrived'));
  await expectAccessibleAtBothWidths();

  await expect
    .poll(() => ringAlarm('outbox').then(() => unsent().element().textContent))
    .toContain('We cannot tell whether it arrived');
  await expectAccessibleAtBothWidths();
  expect(link.requests(STORE)).toHaveLength(1);
  await unsentAction('Bridge', 'Send again');
  await expectCount(unsent(), 0);
  expect(await copiesOf('Bridge Resource Management (BRM)')).toMatchObject([
    { id: draft.id, number: draft.number, approval_status: 'draft' },
  ]);
  expect(await api.fileBytes(draft.id)).toEqual(await bytesOf(await upload('front.pdf')));
});
