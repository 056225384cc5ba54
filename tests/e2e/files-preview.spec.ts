import { expect, test } from './harness/fixtures';
import { attachAndSee, startForm } from './steps/attachment';
import { field, pdfNamed, upload } from './steps/form';
import { signedInTab } from './steps/sign-in';

test('the preview of a PDF takes neither the keyboard nor a step of Back', async ({ extension, server }) => {
  const page = await signedInTab(extension, server);
  await startForm(page, 'pdf');
  const number = field(page, 'Document Number');
  await number.focus();
  const steps = await page.evaluate(() => history.length);

  for (const name of ['SCAN.PDF', 'owner-password-only.pdf']) {
    // The browser's viewer is an extension, which loads the file in a frame of its own.
    const shown = page.waitForEvent('framenavigated', (frame) => /index\.html$/.test(frame.parentFrame()?.url() ?? ''));
    await attachAndSee(page, upload(name), new RegExp(name, 'i'));
    await shown;
    await expect(page.getByTitle(new RegExp(`^Preview of ${name}$`, 'i'))).toBeVisible();
    await expect(number).toBeFocused();
  }
  expect(await page.evaluate(() => history.length)).toBe(steps);

  await attachAndSee(page, pdfNamed('no-pages.pdf'), 'no-pages.pdf');
  await expect(page.getByRole('link', { name: 'Preview' })).toBeVisible();
  await expect(page.getByTitle(/^Preview of/)).toHaveCount(0);
});
