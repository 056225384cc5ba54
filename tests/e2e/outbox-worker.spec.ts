import type { Page } from '@playwright/test';
import { expectAccessibleAtBothWidths } from '../steps/accessibility';
import { toast } from '../steps/controls';
import { findRow, unsent } from '../steps/dashboard';
import { STORE, submitForReview } from '../steps/form';
import { expect, test } from './harness/fixtures';
import { LIST_CALL } from './steps/document-list';
import {
  AFTER_CHECKS,
  copiesOf,
  expectOneRightCopy,
  openFormOf,
  queue,
  type Scanned,
  saveOf,
  scanned,
} from './steps/outbox';
import { skipWaitsUntil } from './steps/outbox-waits';
import { signedInPanel, signedInTab } from './steps/session';

const SLOW_LINK = { bitsPerSecond: 64_000 };
/** Takes 70 s on the slow link. */
const LARGE_FILE = 560_000;

async function expectDelivered(page: Page, { document }: Scanned) {
  await expect(await findRow(page, document)).toContainText('Waiting for verification');
  await expect(unsent(page)).toHaveCount(0, AFTER_CHECKS);
}

test('a worker stopped in mid-upload, or before the answer, leaves one copy', { tag: '@waits' }, async ({
  extension,
  server,
  faultProxy,
}) => {
  const api = await server.signIn();
  const halfSent = scanned('ECDIS', 'HALF-1', LARGE_FILE);
  const unanswered = scanned('Schengen Visa', 'SAVED-2');
  const page = await signedInTab(extension, server);

  await test.step('stopped in mid-upload', async () => {
    await openFormOf(page, halfSent);
    faultProxy.throttle(SLOW_LINK);
    await submitForReview(page);
    await expect(unsent(page)).toContainText(/Being sent.*\d+ KB, \d:\d\d so far/i, AFTER_CHECKS);
    await expectAccessibleAtBothWidths(page);
    await extension.stopWorker();
    // Some versions of Chromium would carry on with the upload.
    faultProxy.goDown();
    faultProxy.comeBack();
    faultProxy.throttle();
  });

  await test.step('stopped once the server has saved, with no page left to wake it', async () => {
    const held = faultProxy.hold(saveOf(unanswered), 'after forwarding');
    await queue(page, unanswered);
    await held.reached;
    await page.close();
    await extension.stopWorker();
    held.release();
  });

  // The worker's own alarm brings the first check. The long wait for the second is skipped.
  const listsBefore = faultProxy.requests(LIST_CALL).length;
  await expect.poll(() => faultProxy.requests(LIST_CALL).length, AFTER_CHECKS).toBeGreaterThan(listsBefore);
  await skipWaitsUntil(extension, async () => expect(await copiesOf(api, halfSent)).toHaveLength(1));
  await expectDelivered(await extension.openTab(), halfSent);
  await expectOneRightCopy(api, halfSent);
  await expectOneRightCopy(api, unanswered);
  expect(faultProxy.requests(saveOf(halfSent))).toHaveLength(2);
  expect(faultProxy.requests(saveOf(unanswered))).toHaveLength(1);
});

test('an upload of over a minute finishes with the panel closed and no debugger', { tag: '@waits' }, async ({
  extension,
  server,
  faultProxy,
}) => {
  const api = await server.signIn();
  const scan = scanned('ECDIS', 'SLOW-1', LARGE_FILE);
  const panel = await signedInPanel(extension, server);
  await openFormOf(panel, scan);
  faultProxy.throttle(SLOW_LINK);
  await submitForReview(panel);
  await expect(toast(panel, 'You can close the panel.')).toBeVisible(AFTER_CHECKS);
  await panel.close();

  await extension.withoutDebugger(() =>
    expect.poll(() => faultProxy.requests(STORE).map(({ status }) => status), { timeout: 120_000 }).toEqual([200]),
  );
  faultProxy.throttle();
  await expectOneRightCopy(api, scan);
  await expectDelivered(await extension.openTab(), scan);
});
