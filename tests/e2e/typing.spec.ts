import { expect, test } from './harness/fixtures';
import { expectAccessibleAndFitting } from './steps/accessibility';
import { ECDIS, field, fillForm, lastSaved, openCreateForm, saveAsDraft } from './steps/form';
import { signIn } from './steps/sign-in';

test('unlikely dates warn without blocking, and an expiry can be counted from the issued date', async ({
  extension,
  server,
  faultProxy,
}) => {
  const page = await extension.openTab('/', { width: 320, height: 665 });
  await signIn(page, server);
  await openCreateForm(page);
  await fillForm(page, { ...ECDIS, number: '  a  b/0042 ', issued: '17 Agt 2001', expiry: '15.03.2002' });
  const [issued, expiry] = [field(page, 'Issued Date'), field(page, 'Expiry Date')];
  await expect(expiry).toHaveValue('15 March 2002');
  await expect(expiry).toHaveAccessibleDescription('This date has passed, so the document will count as expired.');

  await expiry.fill('03/15/2031');
  await expiry.blur();
  await expect(expiry).toHaveAccessibleDescription('There is no month 15. Type the day first, then the month.');
  await expect(expiry).toHaveValue('03/15/2031');
  await expect(page.getByRole('button', { name: 'Save as Draft' })).toBeDisabled();

  await issued.fill('29/02/2096');
  await page.getByRole('button', { name: '+5 years' }).click();
  await expect(issued).toHaveAccessibleDescription('This date is in the future. Check the day, month and year.');
  await expect(expiry).toHaveValue('28 February 2101');
  await expectAccessibleAndFitting(page);

  await saveAsDraft(page);
  expect(await lastSaved(page, faultProxy)).toMatchObject({
    number: 'a  b/0042',
    issued_date: '2096-02-29',
    expired_date: '2101-02-28',
  });
});

test('an endpoint without /api that fails its test is offered with it', async ({ extension, faultProxy }) => {
  const page = await extension.openOptions();
  const url = field(page, 'API Endpoint URL');
  await url.fill(` HTTP://127.0.0.1:${faultProxy.port}// `);
  await page.getByRole('button', { name: 'Test Connection' }).click();
  await page.getByRole('button', { name: `Try ${faultProxy.endpoint}` }).click();
  await expect(url).toHaveValue(faultProxy.endpoint);
  await page.getByRole('button', { name: 'Test Connection' }).click();
  await expect(page.getByText('Connection test successful!')).toBeVisible();
});
