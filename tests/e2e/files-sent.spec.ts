// What only the built extension can show of files: its CSP, its packaged decoders and fonts, and the real upload.

import { CREW_WITHOUT_DOCUMENTS as crew } from '../server/crew';
import { openPages } from '../steps/attachment';
import { unsent } from '../steps/dashboard';
import { inspectPicture, pagesOf } from '../steps/pictures';
import { expect, test } from './harness/fixtures';
import { signedInTab } from './steps/session';
import { writesUnderWay } from './steps/storage';
import { attachAndSee, fileOf, pdfNamed, sample, sendFile, startForm, upload } from './steps/uploads';

test('the largest PDF, and files that need the decoders and fonts in the package, reach the server', async ({
  extension,
  server,
  faultProxy,
}) => {
  const [page, api] = [await signedInTab(extension, server, { crew }), await server.signIn(crew)];

  await test.step('a PDF of exactly 10 MB, named in several scripts', async () => {
    const pdf = fileOf("Ijazah – Ma'ruf 船员.pdf", pdfNamed('largest', 10 * 1024 * 1024).buffer);
    await startForm(page, 'pdf');
    await attachAndSee(page, pdf, '10.0 MB');
    const { bytes, ...sent } = await sendFile(page, faultProxy, api);
    expect(sent).toEqual({ name: pdf.name, type: 'application/pdf' });
    expect(bytes.equals(pdf.buffer)).toBe(true);
  });
  await test.step('TIFF, HEIC and AVIF in one PDF', async () => {
    await startForm(page, 'pdf');
    await attachAndSee(
      page,
      ['two-pages.tiff', 'IMG_0003.heic', 'photo.avif'].map(upload),
      /4 pages · \d+ kB, was 31 kB/,
    );
    const { bytes, ...sent } = await sendFile(page, faultProxy, api);
    expect(sent).toEqual({ name: 'two-pages.pdf', type: 'application/pdf' });
    const whiteShares = (await pagesOf(page, bytes)).map(({ shares }) => shares.W);
    expect(whiteShares.filter((share) => share > 0.5 && share < 1)).toHaveLength(4);
  });
  await test.step('two PDFs on one picture', async () => {
    await startForm(page, 'image');
    await attachAndSee(page, ['SCAN.PDF', 'owner-password-only.pdf'].map(upload), 'SCAN.jpg2 pages');
    const { bytes, type } = await sendFile(page, faultProxy, api);
    const { shares, height } = await inspectPicture(page, bytes);
    expect(type).toBe('image/jpeg');
    expect(height).toBeGreaterThan(3000);
    expect(shares.K).toBeGreaterThan(0.0005);
  });
});

test('a cropped photo can be had back as it was, also after a restart', async ({ extension, server, faultProxy }) => {
  const photo = 'tests/fixtures/scans/police-chat.jpg';
  let page = await signedInTab(extension, server, { crew });
  await startForm(page, 'any');
  await attachAndSee(page, photo, 'was 81 kB');
  await openPages(page);
  await expect(page.getByText('Cropped and straightened')).toBeVisible();
  await expect(page.getByText('Kept on this computer as you type.')).toBeVisible();

  await writesUnderWay(page);
  await extension.restart();
  page = await extension.openTab();
  await unsent(page).getByText('Continue').click();
  await openPages(page);
  await page.getByRole('button', { name: 'Crop Page 1' }).click();
  await page.getByRole('button', { name: 'Use the whole photo' }).click();
  await expect(page.getByText('Cropped and straightened')).toBeHidden();
  const { bytes } = await sendFile(page, faultProxy, await server.signIn(crew));
  expect(bytes.equals(sample('../scans/police-chat.jpg'))).toBe(true);
});
