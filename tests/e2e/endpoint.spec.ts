import type { Page } from '@playwright/test';
import { expectCounts } from '../steps/dashboard';
import { requestCode, requestCodeButton } from '../steps/sign-in';
import { expect, test } from './harness/fixtures';
import { signedInPanel, signIn, tokenSentTo } from './steps/session';

function urlField(page: Page) {
  return page.getByRole('textbox', { name: 'API Endpoint URL' });
}

async function press(page: Page, button: string, url?: string) {
  if (url !== undefined) await urlField(page).fill(url);
  await page.getByRole('button', { name: button }).click();
}

test('a changed endpoint signs out after a warning, and never receives the old token', async ({
  extension,
  server,
  faultProxy,
  startProxy,
}) => {
  const other = await startProxy();
  const panel = await signedInPanel(extension, server);
  await expectCounts(panel, [14, 2, 4, 2]);
  const oldToken = tokenSentTo(faultProxy);

  const options = await extension.openOptions();
  await press(options, 'Test Connection', other.endpoint);
  await expect(options.getByRole('status')).toContainText('successful');
  await press(options, 'Save Endpoint');
  await press(options, 'Sign out and change');
  await expect(requestCodeButton(panel)).toBeVisible();
  await expect(panel.getByText('Signed out because the API endpoint was changed.')).toBeVisible();
  await expect.poll(() => extension.badge()).toMatchObject({ text: '' });
  await expect.poll(() => faultProxy.requests('POST /api/auth/logout')).toHaveLength(1);
  await signIn(panel, server);
  await expectCounts(panel, [14, 2, 4, 2]);
  expect(tokenSentTo(other)).not.toBe(oldToken);
  expect(JSON.stringify(other.requests())).not.toContain(oldToken);
});

test('another host is asked for at the click, on saving and on signing in', async ({ extension, faultProxy }) => {
  const origins = ['http://localhost/*'];
  const isAllowed = () => extension.evaluate((origins) => chrome.permissions.contains({ origins }), origins);
  await extension.grantHost('http://localhost/*');
  const options = await extension.openOptions();
  await urlField(options).fill(faultProxy.endpoint.replace('127.0.0.1', 'localhost'));
  expect(await isAllowed()).toBe(false);
  await press(options, 'Save Endpoint');
  await expect(options.getByRole('status')).toContainText('updated successfully');
  expect(await isAllowed()).toBe(true);

  await extension.evaluate((origins) => chrome.permissions.remove({ origins }), origins);
  const page = await extension.openTab();
  await requestCode(page);
  await expect(page.getByRole('alert')).toContainText('has not allowed this extension to reach http://localhost');
  await press(page, 'Allow access');
  await expect(page.getByLabel('Digit 1')).toBeVisible();
});
