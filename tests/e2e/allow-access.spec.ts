import type { Page } from '@playwright/test';
import { expectAccessibleAndFitting } from '../steps/accessibility';
import { select, toast } from '../steps/controls';
import { expectCounts, findRow, openViewer, refresh, rowAction, unsent, unsentAction } from '../steps/dashboard';
import { ECDIS, submitForReview } from '../steps/form';
import { requestCode, typeCode } from '../steps/sign-in';
import type { Extension } from './harness/browser/extension';
import { expect, test } from './harness/fixtures';
import { answer } from './harness/proxy/faults';
import { pickListsOf } from './steps/filled-form';
import { expectOneRightCopy, openFormOf, scanned } from './steps/outbox';
import { setPolicy } from './steps/policy';
import { signedInTab } from './steps/session';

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

test("whatever needs the policy's host asks for it, and then carries on", async ({ extension, server, faultProxy }) => {
  await extension.grantHost(HOST);
  await setPolicy(extension, { endpoint: faultProxy.endpoint.replace('127.0.0.1', 'localhost') });
  const panel = await extension.openPanel();

  await test.step('both steps of signing in', async () => {
    await requestCode(panel);
    await expectAskedAndAllow(panel);
    const code = await server.nextCode();
    await expect(panel.getByLabel('Digit 1')).toBeVisible();
    await withdrawAccess(extension);
    await typeCode(panel, code);
    await expectAskedAndAllow(panel);
    await expectCounts(panel, [14, 2, 4, 2]);
    await pickListsOf(panel);
  });

  await test.step('the dashboard', async () => {
    await withdrawAccess(extension);
    await refresh(panel);
    await expect(panel.getByRole('button', ALLOW)).toBeVisible();
    await expectAccessibleAndFitting(panel);
    await expectAskedAndAllow(panel);
    await expect(panel.getByRole('main').getByText(NOT_ALLOWED)).toBeHidden();
  });

  await test.step('a submitted document, which waits in the outbox and is sent once', async () => {
    const scan = scanned(ECDIS.document, ECDIS.number);
    await withdrawAccess(extension);
    await openFormOf(panel, scan);
    await submitForReview(panel);
    await expect(unsent(panel, ECDIS.document)).toContainText(NOT_ALLOWED);
    await unsentAction(panel, ECDIS.document, ALLOW.name);
    await expect(await findRow(panel, ECDIS.number)).toContainText('Waiting for verification');
    await expect(panel.getByRole('button', ALLOW)).toHaveCount(0);
    await expectOneRightCopy(await server.signIn(), scan);
  });

  await test.step('a file', async () => {
    await withdrawAccess(extension);
    await openViewer(panel, 'Bridge');
    await expectAskedAndAllow(panel);
    await expect(panel.getByRole('img', { name: 'Page 1 of 1' })).toBeVisible();
    await panel.getByRole('button', { name: 'Back' }).click();
  });

  await test.step('a form', async () => {
    await withdrawAccess(extension);
    await rowAction(panel, 'Bridge', 'Edit');
    await expectAskedAndAllow(panel);
    await expect(select(panel, 'Category')).not.toHaveValue('');
  });
});

test("a file's link that redirects to another host asks for access", async ({ extension, server, faultProxy }) => {
  await extension.grantHost('http://*/*');
  await extension.grantHost('https://*/*');
  faultProxy.always(
    ({ path, headers }) => path.startsWith('/files/') && !headers.host?.startsWith('localhost'),
    async (exchange) => {
      const location = `http://localhost:${faultProxy.port}${exchange.request.url}`;
      return answer({ status: 302, headers: { location } })(exchange);
    },
  );
  const page = await signedInTab(extension, server);
  await rowAction(page, 'Bridge', 'Download');
  await expect(toast(page, 'The file is on another site')).toBeVisible();
  await page.getByRole('region', { name: 'Notifications' }).getByRole('button', ALLOW).click();
  await expect(toast(page, /^Downloaded Bridge/)).toBeVisible();
});
