import { expect, test } from './harness/fixtures';
import { answer, dropRequest, type Fault } from './harness/proxy/faults';
import { CREW_WITH_DOCUMENTS as CREW } from './harness/server/crew';
import { expectAccessibleAndFitting } from './steps/accessibility';
import { toast } from './steps/dashboard';
import { expectCode, expectTitle, pasteCode, requestCode, requestCodeButton, typeCode } from './steps/sign-in';

const REQUEST = 'POST /api/auth/otp/request';
const VALIDATE = 'POST /api/auth/otp/validate';
const NARROWEST = { width: 320, height: 665 };

const FAULTS: [Fault, string | RegExp][] = [
  [
    answer({ status: 422, body: { message: 'The given data was invalid.', errors: { nip: ['This ID is retired.'] } } }),
    'This ID is retired.',
  ],
  [
    answer({ status: 429, headers: { 'Retry-After': '600' }, body: { message: 'Too Many Attempts.' } }),
    'Too Many Attempts. Try again in 10 minutes.',
  ],
  [answer({ status: 500, body: { message: 'Server Error' } }), 'Something went wrong on our end.'],
  [answer({ status: 200, body: '<h1>Ship Wi-Fi</h1>' }), 'You may need to sign in to the Wi-Fi.'],
];
const NETWORK_ERROR = 'Network error. Please check your internet connection.';

test('each ID type keeps its rules, and a Maritime ID signs in', async ({ extension, server, faultProxy }) => {
  const page = await extension.openTab('/', NARROWEST);
  const field = (name: string) => page.getByRole('textbox', { name });
  await expect(field('Personnel ID')).toBeFocused();
  await field('Personnel ID').fill('   ');
  await requestCodeButton(page).click();
  await expect(page.getByRole('alert')).toHaveText('Please fill in all required fields');

  const expectRefused = async (name: string, typed: string, reason: string) => {
    await field(name).fill(typed);
    await field(name).press('Enter');
    await expect(field(name)).toHaveAccessibleDescription(reason);
    await expect(field(name)).toHaveValue(typed);
  };
  await field('NIK').fill(CREW.nik);
  await expectRefused('Personnel ID', 'C-0000001', 'Personnel ID has at most 8 characters. This has 9.');
  await page.getByText('Maritime ID').click();
  await expect(field('Maritime ID')).toHaveValue('');
  await expectRefused('Maritime ID', 'C-001', 'Maritime ID can contain digits only');
  await expectRefused('Maritime ID', '62000000011', 'Maritime ID has at most 10 digits. This has 11.');
  await field('Maritime ID').fill(CREW.seafarerId);
  await expectRefused('NIK', '3171x', 'NIK can contain digits only');
  await expectRefused('NIK', `${CREW.nik}9`, 'NIK has at most 16 digits. This has 17.');
  await expectAccessibleAndFitting(page);
  expect(faultProxy.requests()).toEqual([]);

  await field('NIK').fill('3171 0000 0000 0001');
  const held = faultProxy.hold(REQUEST, 'before forwarding');
  await requestCodeButton(page).dblclick();
  const identity = { id_type: 'seafarer_id', nip: '', seafarer_id: CREW.seafarerId, employee_type: 'sea' };
  expect(JSON.parse(String((await held.reached).body))).toEqual({ ...identity, nik: CREW.nik });
  await expect(toast(page, 'Sending OTP code...')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Processing request...' })).toBeDisabled();
  await expect(field('NIK')).toBeDisabled();
  await expect(page.getByRole('radio', { name: 'Personnel ID' })).toBeDisabled();
  held.release();

  const otp = await server.nextCode();
  await typeCode(page, otp);
  await expectTitle(page, 'Dashboard');
  expect(faultProxy.requests(REQUEST)).toHaveLength(1);
  expect(faultProxy.requests(VALIDATE).map(({ body }) => JSON.parse(String(body)))).toEqual([{ ...identity, otp }]);
});

test('a request for a code that fails says why and keeps the typing', async ({ extension, server, faultProxy }) => {
  const page = await extension.openTab('/', NARROWEST);
  const expectFailure = async (reason: string | RegExp) => {
    await expect(page.getByRole('main').getByRole('alert')).toContainText(reason);
    await expect(toast(page, reason).first()).toBeVisible();
    await expect(page.getByRole('textbox', { name: 'Personnel ID' })).toHaveValue('C-999');
    await expect(page.getByRole('textbox', { name: 'NIK' })).toHaveValue(CREW.nik);
    await expect(requestCodeButton(page)).toBeFocused();
  };
  await requestCode(page, { ...CREW, nip: 'C-999' });
  await expectFailure('Crew data not found.');
  await expectAccessibleAndFitting(page);

  const gateway = answer({ status: 502, body: '<h1>Bad Gateway</h1>' });
  for (const [fault, reason] of [...FAULTS, [gateway, 'Failed to send OTP code. Please try again.'] as const]) {
    faultProxy.once(REQUEST, fault);
    await page.keyboard.press('Enter');
    await expectFailure(reason);
  }
  await server.stop();
  await page.keyboard.press('Enter');
  await expectFailure(NETWORK_ERROR);
});

test('a wrong code is cleared for another try, and one that met a fault stays on screen', async ({
  extension,
  server,
  faultProxy,
}) => {
  const page = await extension.openTab('/', NARROWEST);
  const problem = page.getByRole('main').getByRole('alert');
  await requestCode(page);
  const code = await server.nextCode();
  await page.getByRole('button', { name: 'Verify' }).click();
  await expect(problem).toHaveText('Please enter the OTP code');

  const wrong = `${code.slice(0, 2)}${(Number(code[2]) + 1) % 10}${code.slice(3)}`;
  await page.getByLabel('Digit 1').focus();
  await typeCode(page, `x${wrong}`);
  await expect(problem).toHaveText('The OTP code is invalid or has expired.');
  for (const digit of [1, 2, 3, 4, 5, 6]) await expect(page.getByLabel(`Digit ${digit}`)).toBeEmpty();
  await expectAccessibleAndFitting(page);

  faultProxy.once(VALIDATE, dropRequest());
  await typeCode(page, code);
  await expect(problem).toHaveText(NETWORK_ERROR);
  expect(faultProxy.requests(VALIDATE)).toHaveLength(2);
  faultProxy.once(VALIDATE, answer({ status: 401, body: {} }));
  await page.keyboard.press('Enter');
  await expect(problem).toContainText('Invalid OTP code.');
  await expect(page.getByLabel('Digit 6')).toBeEmpty();

  // Typed over the previous try each time, which must cost one request and not one a digit.
  for (const [fault, reason] of FAULTS.slice(1)) {
    const sent = faultProxy.requests(VALIDATE).length;
    faultProxy.once(VALIDATE, fault);
    await typeCode(page, code);
    await expect(problem).toContainText(reason);
    await expectCode(page, code);
    expect(faultProxy.requests(VALIDATE)).toHaveLength(sent + 1);
  }

  const sentBefore = faultProxy.requests(VALIDATE).length;
  const held = faultProxy.hold(VALIDATE, 'before forwarding');
  await page.getByRole('button', { name: 'Verify' }).dblclick();
  await expect(toast(page, 'Validating OTP code...')).toBeVisible();
  held.release();
  await expectTitle(page, 'Dashboard');
  expect(faultProxy.requests(VALIDATE)).toHaveLength(sentBefore + 1);
});

test('code entry survives a reopened panel, with neither NIK nor code stored', async ({
  extension,
  server,
  faultProxy,
}) => {
  let panel = await extension.openPanel();
  const resend = () => panel.getByRole('button', { name: 'Resend code' }).click();
  const nik = () => panel.getByRole('textbox', { name: 'NIK' });
  const everythingStored = () =>
    panel.evaluate(async () => {
      const areas = await Promise.all([chrome.storage.local, chrome.storage.session].map((area) => area.get()));
      return JSON.stringify([areas, localStorage, sessionStorage, history.state, location.href, document.cookie]);
    });
  await requestCode(panel);
  await server.nextCode();
  await resend();
  await server.nextCode();
  expect(await everythingStored()).not.toContain(CREW.nik);

  await panel.close();
  await extension.stopWorker();
  panel = await extension.openPanel();
  await expect(panel.getByText('for Personnel ID C-001')).toBeVisible();
  await resend();
  await expect(nik()).toBeFocused();
  await resend();
  await expect(panel.getByText('Please fill in all required fields')).toBeVisible();
  await expectAccessibleAndFitting(panel);
  await nik().fill(CREW.nik);
  await nik().press('Enter');
  const issued = await server.nextCode();
  await expect(nik()).toBeHidden();

  // A random code can equal a stored id, so a known one is entered and exchanged on its way to the server.
  const code = '918273';
  faultProxy.once(VALIDATE, ({ request, forward }) => {
    request.body = Buffer.from(String(request.body).replace(code, issued));
    return forward();
  });

  await pasteCode(panel, 'Call +62 800 0000 0001');
  await expect(panel.getByRole('alert')).toContainText('does not hold exactly one 6-digit code');
  await pasteCode(panel, `Your code is ${code.slice(0, 3)} ${code.slice(3)}. It is valid for 10 minutes.`);
  await expectTitle(panel, 'Dashboard');
  const stored = await everythingStored();
  expect(stored).toContain('auth:token');
  expect(stored).not.toContain(CREW.nik);
  expect(stored).not.toMatch(new RegExp(`\\b${code}\\b`));
});

test('going back hides the NIK from the next person, and code entry lapses after ten minutes', async ({
  extension,
}) => {
  const page = await extension.openTab('/otp/validation');
  await requestCode(page);
  await page.getByRole('button', { name: 'Use another ID' }).click();
  await expect(page.getByRole('textbox', { name: 'NIK' })).toHaveValue('');

  await requestCode(page);
  await expect(page.getByLabel('Digit 1')).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 9 * 60_000);
  await page.reload();
  await expect(page.getByLabel('Digit 1')).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await page.reload();
  await expect(requestCodeButton(page)).toBeVisible();
});
