import { PDFDocument } from '@cantoo/pdf-lib';
import { beforeEach, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { savedForms } from '@/lib/form/stored';
import { settle } from '../harness/activity';
import { resize } from '../harness/device';
import { currentOwner, seedSession } from '../harness/session';
import { openPanel } from '../harness/surfaces';
import { upload } from '../harness/uploads';
import { attachAndSee, expectSummary, holdConversion, sendFile, startForm } from '../steps/file-field';
import { pdfOf, quartered } from '../steps/made-files';
import { expectCount, expectHidden, expectTexts, expectVisible, focus } from '../steps/page';
import { letGo, moveTo, press } from '../steps/pointer';
import { attach, CREATE, expectMessage } from '../steps/seeded-form';
import {
  button,
  dropZone,
  expectAccessibleAndFitting,
  expectStillNeeded,
  field,
  inspectPicture,
  openPages,
  pageNames,
} from '../steps/shared';

const MB = 1024 * 1024;

beforeEach(seedSession);

test('corners are moved by keyboard and by pointer, and a crossed shape is not cropped', async () => {
  await startForm('image');
  await attachAndSee(await quartered('card.jpg', 'RGBK', 960, 640), 'card.jpg');
  await openPages();
  await expectHidden(page.getByText('Cropped and straightened'));
  await button('Crop Page 1').click();
  const photo = page.getByRole('dialog').getByRole('img', { name: 'card.jpg' });
  await expectVisible(photo);
  await expectAccessibleAndFitting();

  await press(button('Top right corner'));
  await moveTo(button('Bottom left corner'));
  await letGo();
  await expectVisible(page.getByText('These corners do not make a page.'));
  await expect.element(button(/^Crop$/)).toBeDisabled();
  await button(/^Cancel$/).click();
  await expect.element(button('Crop Page 1')).toHaveFocus();

  await button('Crop Page 1').click();
  for (const corner of ['Top right corner', 'Bottom right corner']) {
    await focus(button(corner));
    await userEvent.keyboard('{Shift>}{ArrowLeft>11/}{/Shift}');
  }
  await button(/^Crop$/).click();
  await expectVisible(page.getByText('Cropped and straightened'));
  await expect.element(button('Crop Page 1')).toHaveFocus();
  const { width, height, quarters } = await inspectPicture((await sendFile()).bytes);
  expect(quarters).toBe('RRBB');
  expect(width).toBeLessThan(height);
});

test('a form has one Rotate, and a turned page is cropped as it is shown', async () => {
  await startForm('image');
  await attachAndSee(await quartered('card.jpg', 'RGBK', 960, 640), 'card.jpg');
  await openPages();
  await expectVisible(button('Zoom in'));
  await expectHidden(button('Turn the view'));
  await button('Rotate Page 1').click();
  await button('Crop Page 1').click();
  const photo = page.getByRole('dialog').getByRole('img', { name: 'card.jpg' });
  await expectVisible(photo);
  const shown = photo.element().getBoundingClientRect();
  expect(shown.width / shown.height).toBeCloseTo(640 / 960, 1);
  for (const corner of ['Top right corner', 'Bottom right corner']) {
    await focus(button(corner));
    await userEvent.keyboard('{Shift>}{ArrowLeft>11/}{/Shift}');
  }
  await page.getByRole('checkbox', { name: /^Even out the light/ }).click();
  await button(/^Crop$/).click();
  await expectVisible(page.getByText('Cropped and straightened'));

  await button('Crop Page 1').click();
  await expect.element(page.getByRole('checkbox', { name: /^Even out the light/ })).not.toBeChecked();
  await button(/^Cancel$/).click();
  expect(await inspectPicture((await sendFile()).bytes)).toMatchObject({ quarters: 'BBKK' });
});

test('an outline that was not trusted is cropped by in one click', async () => {
  const id = await startForm('image');
  await attachAndSee(await quartered('card.jpg', 'RGBK', 480, 320), 'card.jpg');
  await settle();
  const found = [
    { x: 0, y: 0 },
    { x: 0.45, y: 0 },
    { x: 0.45, y: 1 },
    { x: 0, y: 1 },
  ];
  await savedForms(await currentOwner())
    .entry(id)
    .update((form) => {
      const { file } = form.entries;
      return { ...form, entries: { ...form.entries, file: { ...file, pages: [{ ...file.pages[0], found }] } } };
    });
  await openPanel(`${CREATE}?form=${id}`);

  await button('Crop like this').click();
  await expectHidden(button('Crop like this'));
  await expect.element(button(/^Pages$/)).toHaveFocus();
  const { width, height } = await inspectPicture((await sendFile()).bytes);
  expect(width / height).toBeCloseTo((0.45 * 480) / 320, 1);
});

test('a PDF over the limit is made smaller, which can be cancelled and undone, and its light pages stay as they are', async () => {
  await startForm('pdf');
  await attachAndSee(await pdfOf('office.pdf', [11 * MB, 0]), 'office.pdf2 pages · 11.1 MB');
  await expectMessage(dropZone(), 'File size must be 10MB or less');
  await expectVisible(page.getByText("Making it smaller saves about 6 minutes on a ship's link (256 kbit/s)."));
  await openPages();
  await expectVisible(page.getByRole('img', { name: 'Page 1 of 2' }));
  await expectAccessibleAndFitting();
  await openPages();

  const cancelled = await holdConversion();
  await button('Make smaller').click();
  await cancelled.started;
  await button(/^Cancel$/).click();
  await expectStillNeeded(['Document File']);

  await button('Make smaller').click();
  await expectSummary('kB, was 11.1 MB');
  await button('Undo').click();
  await expectStillNeeded(['Document File']);
  await button('Make smaller').click();
  await expectStillNeeded([]);
  const { bytes } = await sendFile();
  expect(bytes.length).toBeLessThan(350_000);
  const fonts = (await PDFDocument.load(bytes))
    .getPages()
    .map(({ node }) => node.normalizedEntries().Font.keys().length);
  expect(fonts).toEqual([0, 1]);
});

test('a PDF whose weight is not in its pages is made smaller too', async () => {
  await startForm('pdf');
  const pdf = new File([await upload('front.pdf'), `%${' '.repeat(3 * MB)}\n%%EOF\n`], 'padded.pdf');
  await attachAndSee(pdf, '1 page');
  await button('Make smaller').click();
  await expectSummary(/1 page · \d+ kB, was 3.1 MB/);
  expect((await sendFile()).bytes.length).toBeLessThan(260_000);
});

test('a signed PDF changes only once the user has agreed', async () => {
  const whole = await upload('front.pdf');
  const signed = new File([whole, '% /ByteRange [0 1 2 3]\n%%EOF\n'], 'signed.pdf');
  const question = page.getByRole('dialog', { name: 'Change a signed PDF?' });
  await startForm('pdf');
  await attachAndSee(signed, 'signed.pdf1 page');
  await openPages();
  await button('Rotate Page 1').click();
  await question.getByRole('button', { name: 'Cancel' }).click();
  await expectTexts(page.getByRole('form').getByText(/kB$/), ['3 kB']);

  await attach('back.pdf');
  await expect.element(question).toHaveTextContent('signed.pdf may carry a digital signature');
  await button('Change it anyway').click();
  await expectSummary('2 pages');
  await button('Rotate Page 2').click();
  const pages = (await PDFDocument.load((await sendFile()).bytes)).getPages();
  expect(pages.map((sheet) => sheet.getRotation().angle)).toEqual([0, 90]);
});

test('PDFs and photos make one list, and a bad file costs none of the others', async () => {
  await startForm('any');
  await attach(
    await pdfOf('two.pdf', [0, 0]),
    'password-protected.pdf',
    await quartered('red.jpg', 'RRRR'),
    'empty.pdf',
  );
  await openPages();
  await expectTexts(pageNames(), [/two.pdf, page 1/, /two.pdf, page 2/, /red.jpg/]);
  await expectMessage(dropZone(), /^password-protected.pdf needs a password.*\sempty.pdf is empty/);
  await expectCount(pageNames().getByRole('img'), 3);
  await button('Remove Page 1').click();
  await expectSummary('2 pages');
  await expect.element(button('Rotate Page 1')).toHaveFocus();
  expect((await PDFDocument.load((await sendFile()).bytes)).getPageCount()).toBe(2);
});

test.each([768, 1280])('at %i px the scan stands beside the fields', async (width) => {
  await startForm('any', { width, height: 800 });
  await attachAndSee('photo.jfif', 'photo.jpg');
  const scan = page.getByRole('region', { name: 'Preview of photo.jpg' });
  await expectVisible(scan);
  const box = (locator) => locator.element().getBoundingClientRect();
  await expect.poll(() => box(scan).left > box(field('Document Number')).right).toBe(true);
  expect(box(scan).width).toBeGreaterThan(width * 0.38);
  await expectAccessibleAndFitting();
});

test('a page that is being drawn when the window is widened is shown in its new place', async () => {
  await startForm('any');
  await attachAndSee(await pdfOf('two.pdf', [0, 0]), '2 pages');
  await openPages();
  await expectVisible(page.getByRole('region', { name: 'Preview of two.pdf' }));
  await resize({ width: 1280, height: 800 });
  await expectVisible(page.getByRole('img', { name: 'Page 1 of 2' }));
});
