import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { NARROWEST } from '../steps/sizes';
import { answer, link } from './harness/link';
import { server } from './harness/server';
import { seedSession } from './harness/session';
import { openOptions, openPanel } from './harness/surfaces';
import { expectSampleCounts } from './steps/documents';
import { expectHidden, expectTexts, expectVisible } from './steps/page';
import { button, expectAccessibleAndFitting, expectAccessibleAtBothWidths, field } from './steps/shared';

const HEALTH = 'GET /api/health';
const OTHER = 'https://crew.example/api';

const urlField = () => field('API Endpoint URL');
const status = () => page.getByRole('status');
const alert = () => page.getByRole('alert');

async function press(name: string, url?: string) {
  if (url !== undefined) await urlField().fill(url);
  await button(name).click();
}

/** Timers still run by themselves, and can also be moved on. */
function takeOverTimers() {
  const now = Date.now();
  vi.useRealTimers();
  vi.useFakeTimers({ now, toFake: ['Date', 'setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
}

test('an address that cannot be an endpoint is refused with its reason', async () => {
  await openOptions(NARROWEST);
  await expect.poll(() => document.title).toBe('Settings | Crew Document Self Service');
  await expectVisible(page.getByRole('heading', { level: 2, name: 'API Endpoint Settings' }));
  await expect.element(urlField()).toHaveValue(server.endpoint);

  for (const [name, url, reason] of [
    ['Save Endpoint', ' ', 'Please enter an API endpoint URL'],
    ['Test Connection', '', 'Please enter an API endpoint URL to test'],
    ['Save Endpoint', 'crew.example/api', 'Please enter a valid URL starting with http:// or https://'],
    ['Save Endpoint', `${OTHER}?a=1`, /cannot have a query/],
    ['Save Endpoint', `${OTHER}#a`, /cannot have a fragment/],
    ['Save Endpoint', OTHER.replace('//', '//a:b@'), /Remove the user name and password/],
  ] as const) {
    await press(name, url);
    await expect.element(urlField()).toHaveAccessibleDescription(reason);
  }
  expect(link.requests()).toEqual([]);
});

test('a connection test says how it went, and changes nothing', async () => {
  takeOverTimers();
  await openOptions(NARROWEST);
  await urlField().fill(OTHER);
  const held = link.hold(HEALTH);
  await button('Test Connection').dblClick();
  held.release();
  await expectTexts(status(), ['Connection test successful! The API endpoint is reachable.']);
  expect(link.requests()).toMatchObject([{ origin: new URL(OTHER).origin }]);
  await expectVisible(page.getByText(server.endpoint));

  link.once(HEALTH, answer({ status: 503 }));
  await press('Test Connection');
  await expect.element(alert()).toHaveTextContent('Connection test failed. Please check the URL and try again.');
  await expect.element(alert()).toHaveTextContent('Server responded with status 503');

  const stalled = link.hold(HEALTH);
  await press('Test Connection');
  await stalled.reached;
  await vi.advanceTimersByTimeAsync(5000);
  await expect.element(alert()).toHaveTextContent('Request timed out.');
});

test('the options page says what became of each save and reset', async () => {
  await openOptions(NARROWEST);
  const long = `${OTHER}/${'w'.repeat(120)}`;
  await press('Save Endpoint', long);
  await expect
    .element(status())
    .toHaveTextContent(`API endpoint saved but connection test failed: ${long}. Please verify the URL is correct.`);
  await expectAccessibleAndFitting();

  await press('Save Endpoint', `${OTHER}/`);
  await expectTexts(status(), [`API endpoint updated successfully: ${OTHER}`]);
  await openOptions(NARROWEST);
  await expect.element(urlField()).toHaveValue(OTHER);
  await press('Reset to Default');
  await expectTexts(status(), ['API endpoint reset to default: http://127.0.0.1:8787/api']);
  await expect.element(urlField()).toHaveValue('http://127.0.0.1:8787/api');
});

test('a change of endpoint warns of the sign-out, and Cancel keeps the session', async () => {
  await seedSession();
  await openOptions();
  await press('Save Endpoint', OTHER);
  await expectVisible(page.getByRole('dialog', { name: 'Change the endpoint and sign out?' }));
  await expectAccessibleAndFitting();
  await press('Cancel');
  await expectHidden(page.getByRole('dialog'));
  await openPanel();
  await expectSampleCounts();
});

test('two seconds after a good save the panel moves on, and the options page stays', async () => {
  takeOverTimers();
  await openPanel();
  await page.getByRole('link', { name: 'API Endpoint Settings' }).click();
  await expect.element(urlField()).toHaveValue(server.endpoint);
  await expectAccessibleAndFitting();

  link.once(HEALTH, answer({ status: 500 }));
  await press('Save Endpoint');
  await expect.element(status()).toHaveTextContent('connection test failed');
  await vi.advanceTimersByTimeAsync(3000);
  await expectVisible(urlField());
  await press('Save Endpoint');
  await expect.element(status()).toHaveTextContent('updated successfully');
  await vi.advanceTimersByTimeAsync(2000);
  await expectVisible(button('Request OTP'));

  await openOptions();
  await press('Save Endpoint');
  await expect.element(status()).toHaveTextContent('updated successfully');
  await vi.advanceTimersByTimeAsync(3000);
  await expect.element(status()).toHaveTextContent('updated successfully');
});

test('the options page is accessible at both widths once diagnostics are copied', async () => {
  await seedSession();
  await openOptions();
  await press('Copy diagnostics');
  await expectTexts(status(), ['Diagnostics copied.']);
  await expectAccessibleAtBothWidths();
});
