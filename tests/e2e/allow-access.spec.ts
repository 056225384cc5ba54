import type { Page } from '@playwright/test';
import type { Extension } from './harness/browser/extension';
import { expect, test } from './harness/fixtures';
import { CREW_WITH_DOCUMENTS } from './harness/server/crew';
import { expectAccessibleAndFitting } from './steps/accessibility';
import { expectCounts, findRow, refresh, rowAction, toast } from './steps/dashboard';
import { ECDIS, select, submitForReview, waitForOptions } from './steps/form';
import { enter, expectOneRightCopy, scanned, unsent } from './steps/outbox';
import { setPolicy } from './steps/policy';
import { requestCode, signIn, typeCode } from './steps/sign-in';

const HOST = 'http://localhost/*';
const NOT_ALLOWED = 'The browser has not allowed this extension to reach http://localhost';
const ALLOW = { name: 'Allow access' };

function withdrawAccess(extension: Extension) {
  return extension.evaluate((host) => chrome.permissions.remove({ origins: [host] }), HOST);
}

async function expectAskedAndAllow(page: Page) {
  await expect(page.getByRole('main').getByText(NOT_ALLOWED)).toBeVisible();
  await expect(page.getByText(/Network error|cannot be reached/)).toHaveCount(0);
  await page.getByRole('button', ALLOW).click();
}

test.beforeEach(async ({ extension, faultProxy }) => {
  await extension.grantHost(HOST);
  await setPolicy(extension, { endpoint: faultProxy.endpoint.replace('127.0.0.1', 'localhost') });
});

test("both steps of signing in ask for the policy's host, and then carry on", async ({ extension, server }) => {
  const panel = await extension.openPanel();
  await requestCode(panel);
  await expectAskedAndAllow(panel);
  const code = await server.nextCode(CREW_WITH_DOCUMENTS);
  await expect(panel.getByLabel('Digit 1')).toBeVisible();
  await withdrawAccess(extension);
  await typeCode(panel, code);
  await expectAskedAndAllow(panel);
  await expectCounts(panel, [14, 2, 4, 2]);
});

test.describe('once access is withdrawn', () => {
  let panel: Page;

  test.beforeEach(async ({ extension, server }) => {
    panel = await extension.openPanel();
    await extension.evaluate((host) => chrome.permissions.request({ origins: [host] }), HOST);
    await signIn(panel, server);
    await expectCounts(panel, [14, 2, 4, 2]);
    await waitForOptions(panel);
    await withdrawAccess(extension);
  });

  test('the dashboard, a file and a form each ask for it', async ({ extension }) => {
    await refresh(panel);
    await expect(panel.getByRole('button', ALLOW)).toBeVisible();
    await expectAccessibleAndFitting(panel);
    await expectAskedAndAllow(panel);
    await expect(panel.getByText(NOT_ALLOWED)).toBeHidden();

    await withdrawAccess(extension);
    await rowAction(panel, 'Bridge', 'View');
    const opened = extension.context.waitForEvent('page');
    await expect(toast(panel, NOT_ALLOWED)).toBeVisible();
    await panel.getByRole('region', { name: 'Notifications' }).getByRole('button', ALLOW).click();
    await (await opened).close();

    await withdrawAccess(extension);
    await rowAction(panel, 'Bridge', 'Edit');
    await expectAskedAndAllow(panel);
    await expect(select(panel, 'Category')).not.toHaveValue('');
  });

  test('a submitted document waits in the outbox, which asks for it and sends once', async ({ server }) => {
    const scan = scanned(ECDIS.document, ECDIS.number);
    await enter(panel, scan);
    await submitForReview(panel);
    await expect(unsent(panel, ECDIS.document)).toContainText(NOT_ALLOWED);
    await unsent(panel, ECDIS.document).getByRole('button', ALLOW).click();
    await expect(await findRow(panel, ECDIS.number)).toContainText('Waiting for verification');
    await expect(panel.getByRole('button', ALLOW)).toHaveCount(0);
    await expectOneRightCopy(await server.signIn(), scan);
  });
});
