import { select } from '../steps/controls';
import { expectCounts, unsent, unsentAction, unsentButtons } from '../steps/dashboard';
import { choose, ECDIS, STORE, submitForReview } from '../steps/form';
import { expect, test } from './harness/fixtures';
import { answer } from './harness/proxy/faults';
import { LIST_CALL } from './steps/document-list';
import { AFTER_CHECKS, expectOneRightCopy, openFormOf, queue, saveOf, scanned } from './steps/outbox';
import { skipWaitsUntil } from './steps/outbox-waits';
import { signedInTab } from './steps/session';

test('a rate limit, a captive portal and a dead server only delay the work', { tag: '@waits' }, async ({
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
    await openFormOf(page, scan);
    await choose(page, 'Issued Place', 'Town 236');
    await expect(select(page, 'Issued Place')).toHaveValue(/Town 236/);
    await choose(page, 'Issued Place', ECDIS.place);
    await submitForReview(page);
    await expect(unsent(page)).toContainText('The server limits requests.');
    await expect(await unsentButtons(page)).toHaveText(['Edit', 'Discard']);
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
      await queue(page, scan);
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
    await queue(page, scan);
    await expect(unsent(page)).toContainText('The server cannot be reached.');
    await server.start();
    await skipWaitsUntil(extension, async () => expect(await unsent(page).count()).toBe(0));
    await expectOneRightCopy(api, scan);
  });
});
