import { describe, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { MINUTE } from '@/lib/dates/durations';
import { ROUTES } from '@/lib/navigation/routes';
import { ECDIS, STORE } from '../steps/form';
import { setClock } from './harness/device';
import { answer, dropRequest, link } from './harness/link';
import { server } from './harness/server';
import { seedSession, signIn } from './harness/session';
import { openPanel } from './harness/surfaces';
import { ringAlarm } from './harness/worker';
import { HISTORY_CALL } from './steps/documents';
import { expectHidden, expectVisible } from './steps/page';
import { filesOnServer, openFilledForm } from './steps/seeded-form';
import { button, refresh, rows, submitForReview, unsent } from './steps/shared';

const LIST = 'GET /api/cdss/get-document-list';
const TOO_MANY = answer({ status: 429, headers: { 'Retry-After': '50' }, body: { message: 'Too Many Attempts.' } });

async function openHistory() {
  const { id } = await (await server.signIn()).row('Bridge');
  await openPanel(ROUTES.history(String(id)));
}

describe('a wait for the rate limit', () => {
  async function expectItEndsByItself() {
    const countdown = page.getByText(/The server limits requests\. Carrying on in \d+ second/);
    await expectVisible(countdown);
    await expectHidden(page.getByText(/Try again|Retry|Error|Stopped/i));
    setClock(Date.now() + MINUTE);
    await expectHidden(countdown);
  }

  test('ends by itself before the first list', async () => {
    link.once(LIST, TOO_MANY);
    await signIn();
    await openPanel();
    await expectItEndsByItself();
    await expectVisible(rows().first());
  });

  test('ends by itself on a refresh', async () => {
    await seedSession();
    await openPanel();
    link.once(LIST, TOO_MANY);
    await refresh();
    await expectItEndsByItself();
    expect(link.requests(LIST).map(({ status }) => status)).toEqual([429, 200]);
  });

  test('ends by itself before a history', async () => {
    await seedSession();
    link.once(HISTORY_CALL, TOO_MANY);
    await openHistory();
    await expectItEndsByItself();
    await expectVisible(rows('Versions').first());
  });

  test('ends by itself when the rest of the files are fetched', async () => {
    await seedSession();
    link.once(/get-document-url/, TOO_MANY);
    await openPanel();
    await button('Fetch the rest').click();
    await expectItEndsByItself();
    await expectVisible(page.getByText(/^Fetching ([2-9]|\d\d) of|^All \d+ open/));
  });
});

test.each([
  ['no link', dropRequest(), 'No Connection'],
  ['a 503', answer({ status: 503, headers: { 'Retry-After': '60' }, body: {} }), 'Server Error'],
])('a history not seen before names %s as the cause', async (_, fault, title) => {
  await seedSession();
  link.always(HISTORY_CALL, fault);
  await openHistory();
  await expect.element(page.getByRole('alert')).toHaveTextContent(title);
});

test('a document is not called unsaved while the refusal may be of its second copy', async () => {
  await seedSession();
  link.once(STORE, async ({ forward }) => {
    await forward();
    link.once(LIST, dropRequest());
    return forward();
  });
  await openFilledForm(ECDIS);
  await submitForReview();
  await expect.element(unsent('ECDIS')).toHaveTextContent(/Checking.*perhaps because it had already arrived/);
  await ringAlarm('outbox');
  await expectHidden(unsent());
  expect(await filesOnServer(ECDIS.number)).toHaveLength(1);
});

test("a portal's 403 page only delays a save", async () => {
  await seedSession();
  link.once(/get-document-form-data/, answer({ status: 403, body: '<h1>Sign in to the Wi-Fi</h1>' }));
  await openFilledForm(ECDIS);
  await submitForReview();
  await expect.element(unsent('ECDIS')).toHaveTextContent('You may need to sign in to the Wi-Fi.');
  await ringAlarm('outbox');
  expect(await filesOnServer(ECDIS.number)).toHaveLength(1);
});
