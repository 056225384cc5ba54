import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessibleAndFitting } from '../steps/accessibility';
import { chosenFile } from '../steps/attachment';
import { field } from '../steps/controls';
import { unsent } from '../steps/dashboard';
import { ECDIS, expectStillNeeded, fillForm, openCreateForm, STORE, submitForReview } from '../steps/form';
import type { Extension } from './harness/browser/extension';
import { expect, test } from './harness/fixtures';
import { openFilledForm } from './steps/filled-form';
import { signedInPanel, signedInTab } from './steps/session';
import { writesUnderWay } from './steps/storage';
import { attach, pdfNamed } from './steps/uploads';

const NARROW = { width: 360, height: 800 };
const ALREADY_SENT = 'This form has already been sent from another window.';

function continueForm(page: Page) {
  return unsent(page, 'Unfinished form').getByRole('link', { name: 'Continue' }).click();
}

/** Not a second tab, which would leave the first hidden and drawing one frame a second. */
async function openInSecondWindow(extension: Extension) {
  const page = await extension.pageOpenedBy('sidepanel.html', () =>
    extension.evaluate((url) => chrome.windows.create({ url }), extension.url('sidepanel.html#/')),
  );
  await page.setViewportSize(NARROW);
  await continueForm(page);
  await expectStillNeeded(page, []);
  return page;
}

test('a form comes back after the panel closes, with a half-typed date and its file', async ({ extension, server }) => {
  let panel = await signedInPanel(extension, server);
  await openCreateForm(panel);
  await fillForm(panel, { ...ECDIS, expiry: undefined });
  await field(panel, 'Expiry Date').pressSequentially('01/0');
  await writesUnderWay(panel);
  await panel.close();

  panel = await extension.openPanel();
  await expect(unsent(panel)).toHaveText([/ECDIS/]);
  await continueForm(panel);
  await expect(panel.getByText('Your unfinished form is back')).toBeVisible();
  await expect(field(panel, 'Expiry Date')).toHaveValue('01/0');
  await expect(chosenFile(panel, /SCAN\.pdf/i)).toBeVisible();
  await expectStillNeeded(panel, ['Expiry Date']);
});

test('a killed browser loses neither a queued document nor a half-filled form', async ({
  extension,
  server,
  faultProxy,
}) => {
  let page = await signedInTab(extension, server);
  await openFilledForm(page, ECDIS.document, ECDIS.number);
  await fillForm(page, { file: ECDIS.file });
  faultProxy.goDown();
  await submitForReview(page);
  await expect(unsent(page, 'Waiting')).toBeVisible();
  await openCreateForm(page);
  await fillForm(page, { document: ECDIS.document, number: 'HALF-1', file: ECDIS.file });
  await expect(unsent(await extension.openTab())).toHaveCount(2);
  await writesUnderWay(page);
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
  await expect.poll(() => api.filesNumbered('HALF-1')).toEqual([scan]);
  expect(await api.filesNumbered(ECDIS.number)).toEqual([scan]);
});

test('two windows on one form share every change, and send it once', async ({ extension, server, faultProxy }) => {
  const first = await signedInTab(extension, server, { size: NARROW });
  await openFilledForm(first, ECDIS.document, ECDIS.number, await readFile(ECDIS.file));
  const second = await openInSecondWindow(extension);

  await first.getByRole('button', { name: 'Remove file' }).click();
  await expectStillNeeded(second, ['Document File']);
  await attach(second, pdfNamed('other.pdf'));
  await expect(chosenFile(first, 'other.pdf')).toBeVisible();
  const latest = pdfNamed('latest.pdf');
  await first.getByRole('button', { name: 'Remove file' }).click();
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
  await expect.poll(() => api.filesNumbered('TWO-WINDOWS-2026')).toEqual([latest.buffer]);
  const onDashboard = (page: Page) => page.getByRole('link', { name: 'Create Document' }).isVisible();
  await expect.poll(async () => (await onDashboard(first)) !== (await onDashboard(second))).toBe(true);
  const [winner, loser] = (await onDashboard(first)) ? [first, second] : [second, first];
  await expect(loser.getByText(ALREADY_SENT)).toBeVisible();
  await expect(unsent(winner)).toHaveCount(0);
  await submitForReview(loser);
  await expect(loser.getByText(ALREADY_SENT)).toBeVisible();
  await expectAccessibleAndFitting(loser);

  await loser.getByRole('button', { name: 'Keep it as a separate form' }).click();
  // The file that was sent stays on this computer, so the form still has it.
  await expect(loser.getByText(ALREADY_SENT)).toBeHidden();
  await expectStillNeeded(loser, []);
  await expect(unsent(winner)).toHaveText([/Unfinished form/]);
  expect(faultProxy.requests(STORE)).toHaveLength(1);
});
