import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { CREW_WITH_DOCUMENTS as CREW } from '../server/crew';
import { NARROWEST } from '../steps/sizes';
import { setClock } from './harness/device';
import { fakeBrowser } from './harness/fake-browser';
import { answer, dropRequest, link } from './harness/link';
import { openOptions, openPanel, openTab } from './harness/surfaces';
import { expectHidden, expectTexts, expectVisible } from './steps/page';
import { sentCode } from './steps/sent-code';
import {
  button,
  digit,
  expectAccessibleAndFitting,
  expectAccessibleAtBothWidths,
  expectTitle,
  field,
  requestCode,
  toast,
  typeCode,
} from './steps/shared';
import { pressOn } from './steps/table';

const REQUEST = 'POST /api/auth/otp/request';
const VALIDATE = 'POST /api/auth/otp/validate';
const NETWORK_ERROR = 'Network error. Please check your internet connection.';

const FAULTS = [
  [
    answer({ status: 429, headers: { 'Retry-After': '600' }, body: { message: 'Too Many Attempts.' } }),
    'Too Many Attempts. Try again in 10 minutes.',
  ],
  [answer({ status: 500, body: { message: 'Server Error' } }), 'Something went wrong on our end.'],
  [answer({ status: 200, body: '<h1>Ship Wi-Fi</h1>' }), 'You may need to sign in to the Wi-Fi.'],
] as const;

const problem = () => page.getByRole('main').getByRole('alert');

function expectCode(code: string) {
  const places = [1, 2, 3, 4, 5, 6];
  return expect
    .poll(() => places.map((place) => digit(place).element().value))
    .toEqual(places.map((place) => code.charAt(place - 1)));
}

async function expectRefused(name: string, typed: string, reason: string) {
  await field(name).fill(typed);
  await userEvent.keyboard('{Enter}');
  await expect.element(field(name)).toHaveAccessibleDescription(reason);
  await expect.element(field(name)).toHaveValue(typed);
}

test('each ID type keeps its rules, and a Maritime ID signs in', async () => {
  await openTab('/', NARROWEST);
  await expect.element(field('Personnel ID')).toHaveFocus();
  await field('Personnel ID').fill('   ');
  await button('Request OTP').click();
  await expectTexts(page.getByRole('alert'), ['Please fill in all required fields']);

  await field('NIK').fill(CREW.nik);
  await expectRefused('Personnel ID', 'C-0000001', 'Personnel ID has at most 8 characters. This has 9.');
  await page.getByText('Maritime ID').click();
  await expect.element(field('Maritime ID')).toHaveValue('');
  await expectRefused('Maritime ID', 'C-001', 'Maritime ID can contain digits only');
  await expectRefused('Maritime ID', '62000000011', 'Maritime ID has at most 10 digits. This has 11.');
  await field('Maritime ID').fill(CREW.seafarerId);
  await expectRefused('NIK', '3171x', 'NIK can contain digits only');
  await expectRefused('NIK', `${CREW.nik}9`, 'NIK has at most 16 digits. This has 17.');
  await expectAccessibleAndFitting();
  expect(link.requests()).toEqual([]);

  await field('NIK').fill('3171 0000 0000 0001');
  const held = link.hold(REQUEST);
  await button('Request OTP').dblClick();
  const identity = { id_type: 'seafarer_id', nip: '', seafarer_id: CREW.seafarerId, employee_type: 'sea' };
  expect((await held.reached).body).toEqual({ ...identity, nik: CREW.nik });
  await expectVisible(toast('Sending OTP code...'));
  await expect.element(button('Processing request...')).toBeDisabled();
  await expect.element(field('NIK')).toBeDisabled();
  await expect.element(page.getByRole('radio', { name: 'Personnel ID' })).toBeDisabled();
  held.release();

  const otp = await sentCode();
  await typeCode(otp);
  await expectTitle('Dashboard');
  expect(link.requests(REQUEST)).toHaveLength(1);
  expect(link.requests(VALIDATE).map(({ body }) => body)).toEqual([{ ...identity, otp }]);
});

test('a request for a code that fails says why and keeps the typing', async () => {
  async function expectFailure(reason: string) {
    await expect.element(problem()).toHaveTextContent(reason);
    await expectVisible(toast(reason).first());
    await expect.element(field('Personnel ID')).toHaveValue('C-999');
    await expect.element(field('NIK')).toHaveValue(CREW.nik);
    await expect.element(button('Request OTP')).toHaveFocus();
  }
  await openTab('/', NARROWEST);
  await requestCode({ ...CREW, nip: 'C-999' });
  await expectFailure('Crew data not found.');
  await expectAccessibleAndFitting();

  const retired = { message: 'The given data was invalid.', errors: { nip: ['This ID is retired.'] } };
  for (const [fault, reason] of [
    [answer({ status: 422, body: retired }), 'This ID is retired.'],
    ...FAULTS,
    [answer({ status: 502, body: '<h1>Bad Gateway</h1>' }), 'Failed to send OTP code. Please try again.'],
    [dropRequest(), NETWORK_ERROR],
  ] as const) {
    link.once(REQUEST, fault);
    await userEvent.keyboard('{Enter}');
    await expectFailure(reason);
  }
});

test('a wrong code is cleared for another try, and one that met a fault stays on screen', async () => {
  await openTab('/', NARROWEST);
  await requestCode();
  const code = await sentCode();
  await button('Verify').click();
  await expectTexts(problem(), ['Please enter the OTP code']);

  const wrong = `${code.slice(0, 2)}${(Number(code[2]) + 1) % 10}${code.slice(3)}`;
  await pressOn(digit(1), `x${wrong}`);
  await expectTexts(problem(), ['The OTP code is invalid or has expired.']);
  await expectCode('');
  await expectAccessibleAndFitting();

  link.once(VALIDATE, dropRequest());
  await typeCode(code);
  await expectTexts(problem(), [NETWORK_ERROR]);
  expect(link.requests(VALIDATE)).toHaveLength(2);
  link.once(VALIDATE, answer({ status: 401, body: {} }));
  await userEvent.keyboard('{Enter}');
  await expect.element(problem()).toHaveTextContent('Invalid OTP code.');
  await expectCode('');

  // Typed over the previous try each time, which must cost one request and not one a digit.
  for (const [fault, reason] of FAULTS) {
    const sent = link.requests(VALIDATE).length;
    link.once(VALIDATE, fault);
    await typeCode(code);
    await expect.element(problem()).toHaveTextContent(reason);
    await expectCode(code);
    expect(link.requests(VALIDATE)).toHaveLength(sent + 1);
  }

  const sentBefore = link.requests(VALIDATE).length;
  const held = link.hold(VALIDATE);
  await button('Verify').dblClick();
  await expectVisible(toast('Validating OTP code...'));
  held.release();
  await expectTitle('Dashboard');
  expect(link.requests(VALIDATE)).toHaveLength(sentBefore + 1);
});

test('a slip in the code is mended where it was made', async () => {
  await openTab('/', NARROWEST);
  await requestCode();
  const code = await sentCode();
  await typeCode(`${code.slice(0, 2)}${(Number(code[2]) + 1) % 10}{Backspace}${code.slice(2, 5)}`);
  await expectCode(code.slice(0, 5));
  await pressOn(digit(2), '{Backspace}');
  await expect.element(digit(2)).toHaveValue('');
  // The third digit is typed over itself, which must move on as any other would.
  await userEvent.keyboard(code.slice(1));
  await expectTitle('Dashboard');
  expect(link.requests(VALIDATE)).toHaveLength(1);
});

test('going back hides the NIK from the next person, and code entry lapses after ten minutes', async () => {
  await openTab('/otp/validation');
  await requestCode();
  await button('Use another ID').click();
  await expect.element(field('NIK')).toHaveValue('');

  await requestCode();
  await expectVisible(digit(1));
  const sentAt = Date.now();
  setClock(sentAt + 9 * 60_000);
  await openTab('/otp/validation');
  await expectVisible(digit(1));
  setClock(sentAt + 11 * 60_000);
  await openTab('/otp/validation');
  await expectVisible(button('Request OTP'));
});

test('signing in warns of plain HTTP and states the terms of a shared computer', async () => {
  const warning = page.getByText('anyone on the network can read your NIK');
  const shared = page.getByRole('checkbox', { name: 'This is a shared computer' });
  await openPanel();
  await shared.click();
  await expect.element(shared).toHaveAccessibleDescription(/Unsent work is lost when the browser closes/);
  await expectHidden(warning);

  await fakeBrowser.storage.local.set({ 'api:endpoint': 'http://crew.example/api' });
  await expectVisible(warning);
  await expectAccessibleAtBothWidths();
  await expectVisible(warning);
  await openOptions();
  await expectVisible(page.getByText('anyone on the network'));
  await field('API Endpoint URL').fill('https://crew.example/api');
  await expectHidden(page.getByText('anyone on the network'));
});
