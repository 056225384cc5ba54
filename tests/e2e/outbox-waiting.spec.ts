import { expect, test } from './harness/fixtures';
import { answer, replaceAnswer } from './harness/proxy/faults';
import { CREW_WITHOUT_DOCUMENTS } from './harness/server/crew';
import { expectAccessibleAndFitting } from './steps/accessibility';
import { expectCounts, refresh, rowAction, toast } from './steps/dashboard';
import { LIST_CALL, listedRow } from './steps/document-list';
import { choose, discardForm, ECDIS, field, openCreateForm, STORE, select, submitForReview } from './steps/form';
import {
  AFTER_CHECKS,
  copiesOf,
  enter,
  enterAndSubmit,
  expectAccessibleAtBothWidths,
  expectOneRightCopy,
  saveOf,
  scanned,
  unsent,
  unsentAction,
} from './steps/outbox';
import { skipWaitsUntil } from './steps/outbox-waits';
import { signedInTab } from './steps/sign-in';

test('work done with no link waits, can be changed, and goes on past a refused item', async ({
  extension,
  server,
  faultProxy,
}) => {
  const api = await server.signIn();
  const refused = scanned('ECDIS', 'TAKEN-1');
  const behind = scanned('Schengen Visa', 'TYPO-2');
  const unwanted = scanned('Flag State Endorsement', 'UNWANTED-3');
  const page = await signedInTab(extension, server);

  await test.step('three documents and a draft are submitted with no link', async () => {
    await enter(page, refused);
    faultProxy.goDown();
    await submitForReview(page);
    await expect(toast(page, 'The document is waiting to be sent')).toBeVisible();
    await expect(unsent(page)).toHaveCount(1);
    await enterAndSubmit(page, behind);
    await enterAndSubmit(page, unwanted);
    await rowAction(page, 'Bridge', 'Submit for Review');
    await expect(unsent(page)).toContainText(Array(4).fill('The server cannot be reached.'));
    await expectAccessibleAtBothWidths(page);
  });

  await test.step('choosing one of them again says that it has been entered', async () => {
    const warning = page.getByRole('status').filter({ hasText: 'You have already entered this document' });
    await openCreateForm(page);
    await choose(page, 'Document', refused.document);
    await expect(warning).toBeVisible();
    await choose(page, 'Document', 'Advanced Fire');
    await expect(warning).toBeHidden();
    await discardForm(page);
  });

  await test.step('the popup shows them', async () => {
    const popup = await extension.openPopup();
    await expect(unsent(popup)).toHaveText([/ECDIS.*Waiting/, /Schengen.*Waiting/]);
    await expect(popup.getByText('and 2 more')).toBeVisible();
    await expectAccessibleAndFitting(popup);
    await popup.close();
  });

  await test.step('one is discarded and one is corrected', async () => {
    await unsentAction(page, unwanted.document, 'Discard');
    await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
    await unsentAction(page, behind.document, 'Edit');
    await expect(field(page, 'Document Number')).toHaveValue('TYPO-2');
    await field(page, 'Document Number').fill('RIGHT-2');
    await submitForReview(page);
    await expect(unsent(page)).toContainText(['ECDIS', 'Bridge', 'Schengen']);
  });

  await test.step('the link returns, and a 422 holds up nothing', async () => {
    const message = 'The number has already been taken.';
    faultProxy.once(saveOf(refused), answer({ status: 422, body: { message, errors: { number: [message] } } }));
    faultProxy.comeBack();
    await refresh(page);
    await expect(unsent(page)).toHaveText([/ECDIS.*Needs attention.*already been taken/]);
    await expectOneRightCopy(api, { ...behind, number: 'RIGHT-2' });
    expect((await listedRow(api, 'Bridge')).latest_document.approval_status).toBe('requested');
    expect(faultProxy.requests(/send-to-reviewer/).map(({ status }) => status)).toEqual([200]);
    await expectAccessibleAtBothWidths(page);
  });

  await test.step("the refused one reopens with the server's message and its file", async () => {
    await unsentAction(page, refused.document, 'Edit');
    await expect(field(page, 'Document Number')).toHaveAccessibleDescription(/already been taken/);
    expect(faultProxy.requests(saveOf(refused))).toHaveLength(1);
    await field(page, 'Document Number').fill('FREE-1');
    await submitForReview(page);
    await expect(page.getByRole('link', { name: 'Create Document' })).toBeVisible();
    await expect(unsent(page)).toHaveCount(0);
    await expectOneRightCopy(api, { ...refused, number: 'FREE-1' });
    expect(await copiesOf(api, unwanted)).toEqual([]);
  });
});

test('a rate limit, a captive portal and a dead server only delay the work', async ({
  extension,
  server,
  faultProxy,
}) => {
  const tooMany = (seconds: number) =>
    answer({ status: 429, headers: { 'retry-after': String(seconds) }, body: { message: 'Too Many Attempts.' } });
  const waitBetween = ([first, second]: { receivedAt: number }[]) =>
    Number(second?.receivedAt) - Number(first?.receivedAt);
  const api = await server.signIn();
  faultProxy.once(/cities\?page=2/, tooMany(3));
  const page = await signedInTab(extension, server);

  await test.step('a 429 among the city pages costs none of them', async () => {
    await expect.poll(() => faultProxy.requests(/cities\?page=3/).length, AFTER_CHECKS).toBe(1);
    expect(faultProxy.requests(/cities$/)).toHaveLength(1);
    expect(waitBetween(faultProxy.requests(/cities\?page=2/))).toBeGreaterThanOrEqual(3000);
  });

  await test.step('a 429 on a save is waited out', async () => {
    const scan = scanned('ECDIS', 'LIMIT-1');
    faultProxy.once(STORE, tooMany(8));
    await enter(page, scan);
    await choose(page, 'Issued Place', 'Town 236');
    await expect(select(page, 'Issued Place')).toHaveValue(/Town 236/);
    await choose(page, 'Issued Place', ECDIS.place);
    await submitForReview(page);
    await expect(unsent(page)).toContainText('The server limits requests.');
    await expect(unsent(page).getByRole('button')).toHaveText(['Edit', 'Discard']);
    await expect(unsent(page)).toHaveCount(0, AFTER_CHECKS);
    expect(waitBetween(faultProxy.requests(STORE))).toBeGreaterThanOrEqual(8000);
    await expectOneRightCopy(api, scan);
  });

  for (const [what, portal, scan] of [
    ['page', { status: 200, body: '<html>Sign in to the Wi-Fi</html>' }, scanned('Schengen Visa', 'PORTAL-2')],
    ['redirect', { status: 302, headers: { location: '/portal' } }, scanned('Flag State Endorsement', 'PORTAL-3')],
  ] as const) {
    await test.step(`a portal's ${what} on a read keeps the list, and Retry sends the work`, async () => {
      const rule = faultProxy.always(LIST_CALL, answer(portal));
      await enterAndSubmit(page, scan);
      await expect(unsent(page)).toContainText('You may need to sign in to the Wi-Fi.');
      await expect(page.getByText(/^Updated/)).toContainText('You may need to sign in to the Wi-Fi.');
      await expectCounts(page, [14, 2, 4, 2]);
      expect(faultProxy.requests(saveOf(scan))).toEqual([]);
      rule.remove();
      await unsentAction(page, scan.document, 'Retry');
      await expect(unsent(page)).toHaveCount(0);
      await expectOneRightCopy(api, scan);
    });
  }

  await test.step('a dead server gets the work once it is back, with no click', async () => {
    const scan = scanned('Advanced Oil Tanker (AOT)', 'DEAD-4');
    await server.stop();
    await enterAndSubmit(page, scan);
    await expect(unsent(page)).toContainText('The server cannot be reached.');
    await server.start();
    await skipWaitsUntil(extension, async () => expect(await unsent(page).count()).toBe(0));
    await expectOneRightCopy(api, scan);
  });
});

test('editing an item whose send may have arrived asks first', async ({ extension, server, faultProxy }) => {
  const scan = scanned('ECDIS', 'DOUBT-1');
  const page = await signedInTab(extension, server, { crew: CREW_WITHOUT_DOCUMENTS });
  const question = page.getByRole('dialog', { name: 'It may have arrived already' });
  faultProxy.once(STORE, replaceAnswer({ status: 429, headers: { 'retry-after': '600' }, body: {} }));
  await enterAndSubmit(page, scan);

  await unsentAction(page, scan.document, 'Edit');
  await expect(question).toContainText('the server may end up with two copies');
  await expectAccessibleAtBothWidths(page);
  await question.getByRole('button', { name: 'Edit anyway' }).click();
  await expect(field(page, 'Document Number')).toHaveValue('DOUBT-1');
});
