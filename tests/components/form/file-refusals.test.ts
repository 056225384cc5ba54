import { test } from 'vitest';
import { DOCUMENT_TAKING } from '../../steps/attachment';
import { seedSession } from '../harness/session';
import { upload } from '../harness/uploads';
import { attachAndSee, startForm } from '../steps/file-field';
import { noise } from '../steps/made-files';
import { expectTexts } from '../steps/page';
import { attach, expectMessage } from '../steps/seeded-form';
import { button, choose, dropZone, expectStillNeeded, openPages, summary } from '../steps/shared';

const MB = 1024 * 1024;

async function cutOff(name: string) {
  const whole = await upload(name);
  return new File([whole.slice(0, Math.floor(whole.size * 0.7))], name);
}

async function pngClaiming(name: string, width: number, height: number) {
  const png = new DataView(await (await upload('transparent.png')).arrayBuffer());
  png.setUint32(16, width);
  png.setUint32(20, height);
  return new File([png], name);
}

async function padded(name: string, size: number) {
  const photo = await upload('photo.jfif');
  return new File([photo, new Uint8Array(size - photo.size)], name);
}

async function refuses(files: File | string | (File | string)[], message: string) {
  await attach(...[files].flat());
  await expectMessage(dropZone(), new RegExp(`^${message.replace(/[().]/g, '\\$&')}`));
  await expectTexts(summary(), ['cmyk.jpg1 page · 27 kB']);
  await expectStillNeeded([]);
}

test('each refusal names its cause and keeps what was already chosen', async () => {
  await seedSession();

  await startForm('any');
  await attachAndSee('cmyk.jpg', 'cmyk.jpg');

  await refuses('empty.pdf', 'empty.pdf is empty. Download or scan it again.');
  await refuses('login-page.pdf', 'login-page.pdf is a web page, not a PDF. Sign in');
  await refuses('password-protected.pdf', 'password-protected.pdf needs a password. Open it, and save');
  for (const name of ['SCAN.PDF', 'photo.jfif', 'transparent.png', 'download.webp', 'IMG_0003.heic']) {
    await refuses(await cutOff(name), `${name} is cut off or damaged. Download or copy it again.`);
  }
  await refuses(Array(21).fill('photo.jfif'), 'A document can be made of at most 20 photos.');
  await refuses(await padded('heavy.jpg', 40 * MB + 1), 'heavy.jpg is over 40 MB.');
  await refuses(await pngClaiming('vast.png', 12_000, 10_001), 'vast.png is over 120 megapixels.');
  await refuses(new File(['%PDF-1.4', new Uint8Array(100 * MB)], 'big.pdf'), 'big.pdf is over 100 MB.');
  await refuses(
    new File(['{\\rtf1 Certificate}'], 'letter.doc'),
    'letter.doc is a Word or other office file. Open it and save it as PDF.',
  );

  await refuses(new File(['name;number'], 'list.csv'), 'list.csv was not added. Please upload a valid file type (PDF,');

  await choose('Document', DOCUMENT_TAKING.image);
  await expectMessage(dropZone(), '');
  await refuses(
    new File(['name;number'], 'list.csv'),
    'list.csv was not added. Please upload a valid file type (JPG, JPEG, PNG)',
  );
  await refuses('two-pages.tiff', 'two-pages.tiff was not added. This document is one picture');
});

test('photos that make a PDF over 10 MB cannot be saved until a page is removed', async () => {
  await seedSession();

  await startForm('pdf');
  const photo = await noise('grain.jpg', 2400);
  const count = Math.ceil((10 * MB) / photo.size);
  await attachAndSee(Array(count).fill(photo), `${count} pages`);
  await expectMessage(dropZone(), 'File size must be 10MB or less');
  await expectStillNeeded(['Document File']);
  await openPages();
  await button('Remove Page 1').click();
  await expectStillNeeded([]);
});
