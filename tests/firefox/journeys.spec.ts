import { readFileSync } from 'node:fs';
import { answer, dropAnswer } from '../e2e/harness/proxy/faults';
import { AFTER_CHECKS, copiesOf, expectOneRightCopy } from '../e2e/steps/outbox';
import { ECDIS, STORE } from '../steps/form';
import { expect, test } from './harness/fixtures';
import { attach, expectText, fillForm, press, signIn } from './steps';

const SCAN = { ...ECDIS, bytes: readFileSync(ECDIS.file) };

test('a crew member signs in, submits a document, sees it verified, and has a photo read', async ({
  firefox,
  server,
}) => {
  const page = await signIn(firefox, server);
  await expect.poll(() => page.evaluate(() => chrome.action.getBadgeText({}))).toBe('8');
  await fillForm(page);
  await press(page, 'Submit for Review');
  await expectText(page, 'Document sent to reviewer successfully');
  const api = await server.signIn();
  await expectOneRightCopy(api, SCAN);
  await server.decide((await copiesOf(api, SCAN))[0].id, 'approved');
  await press(page, 'Refresh');
  await expect.poll(() => page.$eval('[aria-label=Summary]', (cards) => cards.textContent)).toMatch(/Active\s*15/);

  await press(page, 'Create Document');
  await attach(page, 'tests/fixtures/scans/basic-safety-photo.jpg');
  const { number } = JSON.parse(readFileSync('tests/fixtures/scans/fields.json', 'utf8'))['basic-safety-photo.jpg'];
  await expect
    .poll(() => page.$$eval('input', (fields) => fields.map(({ value }) => value)), { timeout: 120_000 })
    .toContain(number);
});

test('a save whose answer is lost is not repeated over idle connections', async ({ firefox, server, faultProxy }) => {
  faultProxy.keepAlive = true;
  faultProxy.always(STORE, dropAnswer());
  const page = await signIn(firefox, server);
  await fillForm(page);
  await press(page, 'Submit for Review');
  await expectText(page, 'we check before sending it again');
  await expect.poll(() => page.$$eval('[data-pinned]', (rows) => rows.length), AFTER_CHECKS).toBe(0);
  expect(faultProxy.requests(STORE)).toHaveLength(1);
  await expectOneRightCopy(await server.signIn(), SCAN);
});

test('a save is not handed to the host that a redirect names', async ({ firefox, server, faultProxy, startProxy }) => {
  const portal = await startProxy();
  faultProxy.always(STORE, answer({ status: 307, headers: { location: `${portal.endpoint}/cdss/store` } }));
  const page = await signIn(firefox, server);
  await fillForm(page);
  await press(page, 'Submit for Review');
  await expectText(page, 'we check before sending it again');
  expect(faultProxy.requests(STORE)).toHaveLength(1);
  expect(portal.requests()).toEqual([]);
});

test('work saved with no link goes after a restart, with no page open and on a slow link', async ({
  firefox,
  server,
  faultProxy,
}) => {
  const page = await signIn(firefox, server);
  await fillForm(page);
  faultProxy.goDown();
  await press(page, 'Submit for Review');
  await expect
    .poll(() => page.$$eval('[data-pinned]', (rows) => rows.map((row) => row.textContent).join()))
    .toContain('Waiting');
  await firefox.quit();

  faultProxy.comeBack();
  const upload = faultProxy.hold(STORE, 'after forwarding');
  await firefox.launch();
  const request = await upload.reached;
  // Firefox stops a background page that has been idle for 30 s, which would end the request.
  await expect.poll(() => Date.now() - request.receivedAt, { timeout: 60_000 }).toBeGreaterThan(35_000);
  upload.release();
  await expect.poll(() => request.status, { message: 'the browser still waits for the answer' }).toBe(200);
  await expectOneRightCopy(await server.signIn(), SCAN);
});
