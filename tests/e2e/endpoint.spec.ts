import type { Page } from '@playwright/test';
import { expect, test } from './harness/fixtures';
import { answer } from './harness/proxy/faults';
import { expectAccessibleAndFitting } from './steps/accessibility';
import { expectCounts } from './steps/dashboard';
import { requestCode, requestCodeButton, signIn, tokenSentTo } from './steps/sign-in';

const HEALTH = 'GET /api/health';

function urlField(page: Page) {
  return page.getByRole('textbox', { name: 'API Endpoint URL' });
}

async function press(page: Page, button: string, url?: string) {
  if (url !== undefined) await urlField(page).fill(url);
  await page.getByRole('button', { name: button }).click();
}

test('the options page says what became of each test, save and reset', async ({
  extension,
  faultProxy,
  startProxy,
}) => {
  const other = await startProxy();
  const page = await extension.openOptions();
  await page.setViewportSize({ width: 320, height: 665 });
  await expect(page).toHaveTitle('API Endpoint Settings');
  await expect(urlField(page)).toHaveValue(faultProxy.endpoint);

  for (const [button, url, reason] of [
    ['Save Endpoint', ' ', 'Please enter an API endpoint URL'],
    ['Test Connection', '', 'Please enter an API endpoint URL to test'],
    ['Save Endpoint', 'crew.example/api', 'Please enter a valid URL starting with http:// or https://'],
    ['Save Endpoint', `${other.endpoint}?a=1`, /cannot have a query/],
    ['Save Endpoint', `${other.endpoint}#a`, /cannot have a fragment/],
    ['Save Endpoint', other.endpoint.replace('//', '//a:b@'), /Remove the user name and password/],
  ] as const) {
    await press(page, button, url);
    await expect(urlField(page)).toHaveAccessibleDescription(reason);
  }

  await urlField(page).fill(other.endpoint);
  const held = other.hold(HEALTH, 'before forwarding');
  await page.getByRole('button', { name: 'Test Connection' }).dblclick();
  held.release();
  await expect(page.getByRole('status')).toHaveText('Connection test successful! The API endpoint is reachable.');
  expect(other.requests()).toHaveLength(1);
  await expect(page.getByText(faultProxy.endpoint)).toBeVisible();

  other.once(HEALTH, answer({ status: 503 }));
  await press(page, 'Test Connection');
  await expect(page.getByRole('alert')).toContainText('Connection test failed. Please check the URL and try again.');
  await expect(page.getByRole('alert')).toContainText('Server responded with status 503');
  other.hold(HEALTH, 'before forwarding');
  await press(page, 'Test Connection');
  await expect(page.getByRole('alert')).toContainText('Request timed out.');

  const long = `${other.endpoint}/${'w'.repeat(120)}`;
  await press(page, 'Save Endpoint', long);
  await expect(page.getByRole('status')).toContainText(
    `API endpoint saved but connection test failed: ${long}. Please verify the URL is correct.`,
  );
  await expectAccessibleAndFitting(page);

  await press(page, 'Save Endpoint', `${other.endpoint}/`);
  await expect(page.getByRole('status')).toHaveText(`API endpoint updated successfully: ${other.endpoint}`);
  await press(page, 'Reset to Default');
  await expect(page.getByRole('status')).toHaveText('API endpoint reset to default: http://127.0.0.1:8787/api');
  await expect(urlField(page)).toHaveValue('http://127.0.0.1:8787/api');
});

test('a changed endpoint signs out after a warning, and never receives the old token', async ({
  extension,
  server,
  faultProxy,
  startProxy,
}) => {
  const other = await startProxy();
  const panel = await extension.openPanel();
  await signIn(panel, server);
  await expectCounts(panel, [14, 2, 4, 2]);
  const oldToken = tokenSentTo(faultProxy);

  const options = await extension.openOptions();
  await press(options, 'Test Connection', other.endpoint);
  await expect(options.getByRole('status')).toContainText('successful');
  await press(options, 'Save Endpoint');
  await expect(options.getByRole('dialog', { name: 'Change the endpoint and sign out?' })).toBeVisible();
  await expectAccessibleAndFitting(options);
  await press(options, 'Cancel');
  await expect(options.getByRole('dialog')).toBeHidden();
  await expectCounts(panel, [14, 2, 4, 2]);

  await press(options, 'Save Endpoint');
  await press(options, 'Sign out and change');
  await expect(requestCodeButton(panel)).toBeVisible();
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

test('two seconds after a good save the panel moves on, and the options page stays', async ({
  extension,
  faultProxy,
}) => {
  const options = await extension.openOptions();
  const panel = await extension.openPanel();
  await panel.getByRole('link', { name: 'API Endpoint Settings' }).click();
  await expect(urlField(panel)).toHaveValue(faultProxy.endpoint);
  await expectAccessibleAndFitting(panel);
  await panel.clock.install();

  faultProxy.once(HEALTH, answer({ status: 500 }));
  await press(panel, 'Save Endpoint');
  await expect(panel.getByRole('status')).toContainText('connection test failed');
  await panel.clock.runFor(3000);
  await expect(urlField(panel)).toBeVisible();

  await press(options, 'Save Endpoint');
  await expect(options.getByRole('status')).toContainText('updated successfully');
  await press(panel, 'Save Endpoint');
  await expect(panel.getByRole('status')).toContainText('updated successfully');
  await panel.clock.runFor(2000);
  await expect(requestCodeButton(panel)).toBeVisible();
  await expect(options.getByRole('status')).toContainText('updated successfully');
});
