import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type { Extension } from './harness/browser/extension';
import { expect, test } from './harness/fixtures';
import { answer } from './harness/proxy/faults';
import { expectAccessibleAndFitting } from './steps/accessibility';
import { refresh, rowAction } from './steps/dashboard';
import {
  attach,
  choose,
  chosenFile,
  confirmDiscard,
  discardForm,
  ECDIS,
  expectStillNeeded,
  field,
  filesOnServer,
  fillForm,
  goBack,
  openCreateForm,
  pdfNamed,
  STORE,
  select,
  submitForReview,
} from './steps/form';
import { unsent } from './steps/outbox';
import { signIn } from './steps/sign-in';

const NARROW = { width: 360, height: 800 };
const ALREADY_SENT = 'This form has already been sent from another window.';

function continueForm(page: Page) {
  return unsent(page, 'Unfinished form').getByRole('link', { name: 'Continue' }).click();
}

async function openInSecondWindow(extension: Extension) {
  const page = await extension.openTab('/', NARROW);
  await continueForm(page);
  await expectStillNeeded(page, []);
  return page;
}

test('a form comes back after the panel closes, until it is discarded, and an untouched one leaves nothing', async ({
  extension,
  server,
}) => {
  let panel = await extension.openPanel();
  await signIn(panel, server);
  await rowAction(panel, 'Bridge Resource', 'Edit');
  const number = await field(panel, 'Document Number').inputValue();
  await field(panel, 'Document Number').fill('changed');
  await expect(panel.getByText('Kept on this computer as you type.')).toBeVisible();
  await field(panel, 'Document Number').fill(number);
  await goBack(panel);
  await openCreateForm(panel);
  await choose(panel, 'Document', 'Seafarer Medical');
  await panel.getByRole('link', { name: 'Renew it' }).click();
  await expect(panel.getByRole('form', { name: 'Renewal Document Form' })).toBeVisible();
  await goBack(panel);

  await openCreateForm(panel);
  await expect(select(panel, 'Document')).toHaveValue('');
  await fillForm(panel, { ...ECDIS, expiry: undefined });
  await field(panel, 'Expiry Date').pressSequentially('01/0');
  await panel.close();

  panel = await extension.openPanel();
  await expect(unsent(panel)).toHaveText([/ECDIS/]);
  await continueForm(panel);
  await expect(panel.getByText('Your unfinished form is back')).toBeVisible();
  await expect(field(panel, 'Expiry Date')).toHaveValue('01/0');
  await expect(chosenFile(panel, /SCAN\.pdf/i)).toBeVisible();
  await expectStillNeeded(panel, ['Expiry Date']);

  await panel.getByRole('button', { name: 'Start another document' }).click();
  await expect(select(panel, 'Document')).toHaveValue('');
  await choose(panel, 'Document', 'GMDSS');
  await discardForm(panel);
  await expect(unsent(panel)).toHaveText([/ECDIS/]);
  await unsent(panel).getByRole('button', { name: 'Discard' }).click();
  await confirmDiscard(panel);
  await expect(unsent(panel)).toHaveCount(0);
});

test('a killed browser loses neither a queued document nor a half-filled form', async ({
  extension,
  server,
  faultProxy,
}) => {
  let page = await extension.openTab();
  await signIn(page, server);
  await openCreateForm(page);
  await fillForm(page, ECDIS);
  faultProxy.goDown();
  await submitForReview(page);
  await expect(unsent(page, 'Waiting')).toBeVisible();
  await openCreateForm(page);
  await fillForm(page, { document: ECDIS.document, number: 'HALF-1', file: ECDIS.file });
  await expect(unsent(await extension.openTab())).toHaveCount(2);
  await extension.kill();

  faultProxy.comeBack();
  await extension.launch();
  page = await extension.openTab();
  await expect(unsent(page)).toHaveText([/Unfinished form/], { timeout: 30_000 });
  await continueForm(page);
  await expect(field(page, 'Document Number')).toHaveValue('HALF-1');
  await fillForm(page, { issued: ECDIS.issued, expiry: ECDIS.expiry, issuer: ECDIS.issuer, place: ECDIS.place });
  await submitForReview(page);
  const api = await server.signIn();
  const scan = await readFile(ECDIS.file);
  await expect.poll(() => filesOnServer(api, 'HALF-1')).toEqual([scan]);
  expect(await filesOnServer(api, ECDIS.number)).toEqual([scan]);
});

test('two windows on one form share every change, and send it once', async ({ extension, server, faultProxy }) => {
  const first = await extension.openTab('/', NARROW);
  await signIn(first, server);
  await openCreateForm(first);
  await fillForm(first, ECDIS);
  const second = await openInSecondWindow(extension);

  await first.getByRole('button', { name: 'Remove file' }).click();
  await expectStillNeeded(second, ['Document File']);
  await attach(second, pdfNamed('other.pdf'));
  await expect(chosenFile(first, 'other.pdf')).toBeVisible();
  const latest = pdfNamed('latest.pdf');
  await attach(first, latest);
  await expect(chosenFile(second, latest.name)).toBeVisible();
  await field(second, 'Document Number').clear();
  await field(second, 'Document Number').pressSequentially('TWO-WINDOWS-2026');
  await expect(field(first, 'Document Number')).toHaveValue('TWO-WINDOWS-2026');

  const upload = faultProxy.hold(STORE, 'before forwarding');
  await Promise.all([submitForReview(first), submitForReview(second)]);
  await upload.reached;
  upload.release();
  const api = await server.signIn();
  await expect.poll(() => filesOnServer(api, 'TWO-WINDOWS-2026')).toEqual([latest.buffer]);
  const onDashboard = (page: Page) => page.getByRole('link', { name: 'Create Document' }).isVisible();
  await expect.poll(async () => (await onDashboard(first)) !== (await onDashboard(second))).toBe(true);
  const [winner, loser] = (await onDashboard(first)) ? [first, second] : [second, first];
  await expect(loser.getByText(ALREADY_SENT)).toBeVisible();
  await expect(unsent(winner)).toHaveCount(0);
  await submitForReview(loser);
  await expect(loser.getByText(ALREADY_SENT)).toBeVisible();
  await expectAccessibleAndFitting(loser);

  await loser.getByRole('button', { name: 'Keep it as a separate form' }).click();
  await expectStillNeeded(loser, ['Document File']);
  await expect(unsent(winner)).toHaveText([/Unfinished form/]);
  expect(faultProxy.requests(STORE)).toHaveLength(1);
});

test('a form discarded in another window asks for its file again before it is sent', async ({ extension, server }) => {
  const first = await extension.openTab();
  await signIn(first, server);
  await openCreateForm(first);
  await fillForm(first, ECDIS);
  const second = await openInSecondWindow(extension);
  await discardForm(first);

  await submitForReview(second);
  await expect(second.getByText('The file is no longer on this computer.')).toBeVisible();
  await expectAccessibleAndFitting(second);
  await fillForm(second, { file: ECDIS.file });
  await submitForReview(second);
  const api = await server.signIn();
  await expect.poll(() => filesOnServer(api, ECDIS.number)).toEqual([await readFile(ECDIS.file)]);
});

test("a queued refusal reopens with the server's messages and the file, and a message goes with its cause", async ({
  extension,
  server,
  faultProxy,
}) => {
  const page = await extension.openTab();
  await signIn(page, server);
  await openCreateForm(page);
  await fillForm(page, ECDIS);
  faultProxy.goDown();
  await submitForReview(page);
  await expect(unsent(page, 'Waiting')).toBeVisible();
  const errors = { number: ['The number is taken.'], expired_date: ['The expiry is too far off.'] };
  faultProxy.once(STORE, answer({ status: 422, body: { message: 'Invalid data.', errors } }));
  faultProxy.comeBack();
  await refresh(page);
  await unsent(page, 'Needs attention').getByRole('button', { name: 'Edit' }).click();

  const notice = page.getByRole('alert').filter({ hasText: 'The document was not saved' });
  await expect(notice).toContainText('The number is taken. The expiry is too far off.');
  await expect(field(page, 'Document Number')).toBeFocused();
  await expectAccessibleAndFitting(page);
  await field(page, 'Document Number').fill('ECDIS-2');
  await goBack(page);
  await continueForm(page);
  await expect(notice).toHaveText('The document was not savedThe expiry is too far off.');
  await field(page, 'Expiry Date').fill('01/03/2029');
  await expect(notice).toBeHidden();
  await submitForReview(page);
  const api = await server.signIn();
  await expect.poll(() => filesOnServer(api, 'ECDIS-2')).toEqual([await readFile(ECDIS.file)]);
  expect(faultProxy.requests(STORE)).toHaveLength(2);
});
