import { expect, test } from './harness/fixtures';
import { attachAndSee, DOCUMENT_TAKING, dropZone, startForm, summary } from './steps/attachment';
import { attach, choose, expectStillNeeded, pdfNamed } from './steps/form';
import { fileOf, noise, sample } from './steps/pictures';
import { signIn } from './steps/sign-in';

const MB = 1024 * 1024;
const whole = (name: string) => fileOf(name, sample(name));
const cutOff = (name: string) => fileOf(name, sample(name).subarray(0, Math.floor(sample(name).length * 0.7)));

function pngClaiming(width: number, height: number) {
  const png = sample('transparent.png');
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

test('each refusal names its cause and keeps what was already chosen', async ({ extension, server }) => {
  const page = await extension.openTab();
  await signIn(page, server);
  await startForm(page, 'any');
  await attachAndSee(page, whole('cmyk.jpg'), 'cmyk.jpg');
  const refuses = (files: Parameters<typeof attach>[1], message: string) =>
    test.step(message, async () => {
      await attach(page, files);
      await expect(dropZone(page)).toHaveAccessibleDescription(new RegExp(`^${message.replace(/[().]/g, '\\$&')}`));
      await expect(summary(page)).toHaveText('cmyk.jpg1 page · 27 kB');
      await expectStillNeeded(page, []);
    });

  await refuses(whole('empty.pdf'), 'empty.pdf is empty. Download or scan it again.');
  await refuses(whole('login-page.pdf'), 'login-page.pdf is a web page, not a PDF. Sign in');
  await refuses(whole('password-protected.pdf'), 'password-protected.pdf needs a password. Open it, and save');
  for (const name of ['SCAN.PDF', 'photo.jfif', 'transparent.png', 'download.webp', 'IMG_0003.heic']) {
    await refuses(cutOff(name), `${name} is cut off or damaged. Download or copy it again.`);
  }
  await refuses([whole('photo.jfif'), cutOff('IMG_0001.jpg')], 'IMG_0001.jpg is cut off');
  await refuses([whole('SCAN.PDF'), whole('owner-password-only.pdf')], 'A document takes one PDF.');
  await refuses([whole('SCAN.PDF'), whole('photo.jfif')], 'A PDF cannot be joined with photos.');
  await refuses(Array(21).fill(whole('photo.jfif')), 'A document can be made of at most 20 photos.');
  await refuses(fileOf('heavy.jpg', Buffer.concat([sample('photo.jfif')], 40 * MB + 1)), 'heavy.jpg is over 40 MB.');
  await refuses(Array(20).fill(whole('photo.jfif')), 'A document can be made of at most 20 photos.');
  await refuses(fileOf('vast.png', pngClaiming(12_000, 10_001)), 'vast.png is over 120 megapixels.');
  await refuses(pdfNamed('big.pdf', 10 * MB + 1), 'File size must be 10MB or less');

  await choose(page, 'Document', DOCUMENT_TAKING.image);
  await expect(dropZone(page)).toHaveAccessibleDescription('');
  await refuses(whole('SCAN.PDF'), 'Please upload a valid file type (JPG, JPEG, PNG)');
  await refuses([whole('photo.jfif'), whole('transparent.png')], 'This document takes one photo only.');
});

test('photos that make a PDF over 10 MB cannot be saved until a page is removed', async ({ extension, server }) => {
  const page = await extension.openTab();
  await signIn(page, server);
  await startForm(page, 'pdf');
  const photo = await noise(page, 2400);
  const count = Math.ceil((10 * MB) / photo.length);
  await attachAndSee(page, Array(count).fill(fileOf('grain.jpg', photo)), `${count} pages`);
  await expect(dropZone(page)).toHaveAccessibleDescription('File size must be 10MB or less');
  await expectStillNeeded(page, ['Document File']);
  await page.getByRole('button', { name: 'Remove Page 1' }).click();
  await expectStillNeeded(page, []);
});
