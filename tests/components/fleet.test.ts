import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { askWorker } from '@/lib/messages/ask-worker';
import { newItem } from '@/lib/outbox/item';
import { outbox } from '@/lib/outbox/stored';
import { NARROWEST } from '../steps/sizes';
import { settle } from './harness/activity';
import { fakeBrowser } from './harness/fake-browser';
import { link, rewriteJson } from './harness/link';
import { seedSession } from './harness/session';
import { openOptions, openPanel } from './harness/surfaces';
import { expectCount, expectHidden, expectVisible } from './steps/page';
import { button, expectAccessibleAndFitting, field } from './steps/shared';

const check = () => page.getByRole('region', { name: 'Server check' });

async function setPolicy(policy) {
  await fakeBrowser.storage.managed.set(policy);
  await settle();
}

async function copiedBy(name: string) {
  const write = vi.mocked(navigator.clipboard.writeText).mockClear();
  await button(name).click();
  return vi.waitUntil(() => write.mock.lastCall?.[0]);
}

test('the server check shows and copies each outcome, and its result ends with the session', async () => {
  await seedSession();
  await openOptions(NARROWEST);
  link.once(
    'GET /api/cdss/get-document-form-data',
    rewriteJson((body) => delete body.data.formData.database_crew_id),
  );
  await button('Check this server').click();
  await expectCount(check().getByRole('listitem'), 12);
  await expect.element(check().getByRole('alert')).toHaveTextContent('1 failed');
  await expect.element(check().getByRole('listitem').filter({ hasText: 'Identity' })).toHaveTextContent('Failed');
  await expectAccessibleAndFitting();

  const [, ...lines] = (await copiedBy('Copy result')).split('\n');
  expect(lines).toContain("[Passed] Dates: A date is a plain day, or the server's own midnight.");
  expect(lines).toContain('[Passed] File links: A link gives its file without the token.');
  expect(lines.join()).not.toMatch(/\d{3}|http|Budi|Passport/);

  await askWorker('logOut', {});
  await expect.element(check()).toHaveTextContent('Sign in from the side panel to check this server.');
  await expectCount(check().getByRole('listitem'), 0);
  await expect.element(button('Check this server')).toBeDisabled();
});

test("diagnostics count unsent work and the policy's requirements, and name none of them", async () => {
  const owner = await seedSession();
  await setPolicy({ requiredDocuments: '{"requirements":[{"document":"Passport"}]}' });
  const state = { step: 'attention', reason: 'refused', failure: { kind: 'invalid', message: 'Passport is taken' } };
  for (const id of ['a', 'b']) {
    const item = newItem(id, { kind: 'submit', versionId: '500001', name: 'Passport' }, Date.now());
    await outbox(owner)
      .entry(id)
      .write({ ...item, state });
  }
  await openOptions();
  const text = await copiedBy('Copy diagnostics');
  expect(JSON.parse(text)).toMatchObject({
    outbox: { 'attention, refused, invalid': 2 },
    policy: { settings: { requiredDocuments: { requirements: 1 } } },
  });
  expect(text).not.toMatch(/Passport|500001/);
});

test("the sign-in screen and the options page give the policy's idle time", async () => {
  await setPolicy({ sharedComputer: true, idleMinutes: 5 });
  await openPanel();
  await expectVisible(page.getByText('and after 5 minutes without input'));
  await openOptions();
  await expect.element(field('Idle minutes before a shared computer signs out')).toHaveValue('5');
});

test('reminders that are on by default ask for the permission, and can be turned off', async () => {
  const box = page.getByRole('checkbox', { name: 'Show system notifications' });
  const notice = page.getByText('the browser needs your permission');
  await seedSession();
  await setPolicy({ remindersByDefault: true });
  fakeBrowser.permissions.contains.mockResolvedValue(false);
  await openPanel('/preferences');
  await expectVisible(notice);
  await expect.element(box).not.toBeChecked();

  fakeBrowser.permissions.contains.mockResolvedValue(true);
  await openPanel('/preferences');
  await expect.element(box).toBeChecked();
  await expectHidden(notice);
  await box.click();
  await expect.element(box).not.toBeChecked();
});
