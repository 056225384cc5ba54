import { expect, test } from './harness/fixtures';
import { findRow, rowAction } from './steps/dashboard';
import { choose, ECDIS, field, fillForm, lastSaved, openCalendar, openCreateForm, saveAsDraft } from './steps/form';
import { signIn } from './steps/sign-in';

test('the calendar offers 20 years either way and only days after the issue, and an older date can be typed', async ({
  extension,
  server,
}) => {
  const page = await extension.openPanel();
  await signIn(page, server);
  await openCreateForm(page);
  await choose(page, 'Document', 'ECDIS');
  const [issued, expiry] = [field(page, 'Issued Date'), field(page, 'Expiry Date')];
  const year = await page.evaluate(() => new Date().getFullYear());

  await issued.click();
  const calendar = await openCalendar(page, 'Issued Date');
  await expect(issued, 'opening the calendar is not leaving the field').toHaveAccessibleDescription('');
  await page.keyboard.press('Escape');
  await expect(calendar).toBeHidden();

  for (const [typed, beyond] of [
    [`15/01/${year - 20}`, 'Previous month'],
    [`15/12/${year + 20}`, 'Next month'],
  ] as const) {
    await issued.fill(typed);
    await openCalendar(page, 'Issued Date');
    await expect(calendar.getByRole('button', { name: beyond })).toBeDisabled();
    await page.keyboard.press('Escape');
    await expect(calendar).toBeHidden();
  }

  await issued.fill('29/2/1985');
  await expect(issued).toHaveAccessibleDescription('');
  await issued.blur();
  await expect(issued).toHaveAccessibleDescription('February 1985 has days 1 to 28 only');
  await issued.fill('17 agustus 1985');
  await issued.blur();
  await expect(issued).toHaveValue('17 August 1985');
  await expect(issued).toHaveAccessibleDescription('');

  await issued.fill(`15/06/${year + 1}`);
  await expiry.fill('15/06/20');
  await expect(expiry, 'the year is still being typed').toHaveAccessibleDescription('');
  await expiry.clear();
  const days = await openCalendar(page, 'Expiry Date');
  await expect(days.getByRole('button', { name: `15 June ${year + 1}` })).toBeDisabled();
  await days.getByRole('button', { name: `16 June ${year + 1}` }).click();
  await expect(expiry).toHaveValue(`16 June ${year + 1}`);
});

// Santiago's clocks skip the midnight that begins 7 September 2025, and go back as 5 April 2026 begins.
for (const timezoneId of ['Pacific/Honolulu', 'UTC', 'Asia/Jakarta', 'Pacific/Kiritimati', 'America/Santiago']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('dates are shown and sent as picked and typed', async ({ extension, server, faultProxy }) => {
      const page = await extension.openPanel();
      expect(await page.evaluate(() => Intl.DateTimeFormat().resolvedOptions().timeZone)).toBe(timezoneId);
      await signIn(page, server);
      await openCreateForm(page);
      await fillForm(page, { ...ECDIS, issued: '01/09/2025', expiry: '05/04/2026' });
      const calendar = await openCalendar(page, 'Issued Date');
      await calendar.getByRole('button', { name: '07 September 2025' }).getByText('7', { exact: true }).click();
      await saveAsDraft(page);
      const sent = { issued_date: '2025-09-07', expired_date: '2026-04-05' };
      expect(await lastSaved(page, faultProxy)).toMatchObject(sent);
      await expect(await findRow(page, ECDIS.number)).toContainText('05 April 2026');

      await rowAction(page, ECDIS.number, 'Edit');
      await expect(field(page, 'Issued Date')).toHaveValue('07 September 2025');
      await expect(field(page, 'Expiry Date')).toHaveValue('05 April 2026');
      await page.getByText('Current Document').click();
      await expect(page.getByText('at least 30 days before, by 06 March 2026')).toBeVisible();
      await saveAsDraft(page);
      expect(await lastSaved(page, faultProxy)).toMatchObject({ ...sent, id: expect.stringMatching(/\d/) });
    });
  });
}
