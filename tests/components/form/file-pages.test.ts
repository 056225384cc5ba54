import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { fileKeysOf } from '@/lib/files/file-store';
import { DOCUMENT_TAKING } from '../../steps/attachment';
import { currentOwner, seedSession } from '../harness/session';
import { openPanel } from '../harness/surfaces';
import { upload } from '../harness/uploads';
import { attachAndSee, expectSummary, handOver, holdConversion, sendFile, startForm } from '../steps/file-field';
import { quartered } from '../steps/made-files';
import { expectHidden, expectTexts, expectVisible } from '../steps/page';
import { letGo, moveTo, press } from '../steps/pointer';
import { attach, bytesOf, CREATE } from '../steps/seeded-form';
import {
  button,
  choose,
  confirmation,
  dropZone,
  expectAccessibleAndFitting,
  fillForm,
  inspectPicture,
  openPages,
  pageNames,
  pagesOf,
  summary,
} from '../steps/shared';

test('pages are chosen, dropped, pasted, turned, removed and reordered', async () => {
  await seedSession();
  await startForm('any');
  await attachAndSee(await quartered('red.jpg', 'RRRR'), '1 page');
  handOver('drop', await quartered('green.jpg', 'GGGG'));
  await expectSummary('red.pdf2 pages');
  handOver('paste', await quartered('blue.jpg', 'BBBB'));
  await expectSummary('3 pages');
  await openPages();
  await expectAccessibleAndFitting();

  await expectTexts(pageNames(), [/red.jpg/, /green.jpg/, /blue.jpg/]);
  await button('Rotate Page 3').click();
  await button('Remove Page 2').click();
  await expectSummary('2 pages');
  await press(button(/reorder.*Page 2/i));
  await moveTo(pageNames().first());
  await expect.element(page.getByText(/blue.jpg.*position 1/)).toBeInTheDocument();
  await letGo();
  await expectTexts(pageNames(), [/blue.jpg/, /red.jpg/]);
  await expectSummary('blue.pdf');

  await fillForm({});
  const { bytes } = await sendFile();
  expect(await pagesOf(bytes)).toMatchObject([
    { quarters: 'BBBB', rotation: 90 },
    { quarters: 'RRRR', rotation: 0 },
  ]);
});

test('another kind of document remakes the file from the same photos', async () => {
  await seedSession();
  await startForm('any');
  await attachAndSee(await quartered('card.jpg', 'RGBK'), 'card.jpg');
  const remaking = await holdConversion();
  await choose('Document', DOCUMENT_TAKING.pdf);
  await remaking.started;
  await expect.element(button('Save as Draft')).toBeDisabled();
  await expectHidden(page.getByText(/valid file type|^Still needed/));
  remaking.release();
  await expectSummary('card.pdf');

  const conversion = await holdConversion();
  await attach('photo.jfif', 'cmyk.jpg');
  await conversion.started;
  await choose('Document', DOCUMENT_TAKING.image);
  conversion.release();
  await expectSummary('3 pages');
  await expectVisible(page.getByText('This document is one picture, so it takes at most a front and a back.'));
  await expect.element(button('Save as Draft')).toBeDisabled();
  await openPages();
  await button('Remove Page 3').click();
  await button('Remove Page 2').click();
  await button('Rotate Page 1').click();

  const { bytes, ...sent } = await sendFile();
  expect(sent).toEqual({ name: 'card.jpg', type: 'image/jpeg' });
  expect(await inspectPicture(bytes)).toMatchObject({ quarters: 'BRKG', width: 80, height: 120 });
});

test('a conversion can be cancelled, and does not spoil a click', async () => {
  await seedSession();
  await startForm('pdf', { width: 360, height: 1200 });
  await attachAndSee('photo.jfif', '1 page');
  const save = button('Save as Draft');

  const cancelled = await holdConversion();
  await attach('IMG_0001.jpg');
  await expect.element(page.getByRole('progressbar', { name: 'Preparing the file...' })).toBeInTheDocument();
  await expect.element(save).toBeDisabled();
  await cancelled.started;
  handOver('drop', await upload('cmyk.jpg'));
  await expectAccessibleAndFitting();
  await button(/^Cancel$/).click();
  await expect.element(save).toBeEnabled();
  await expectSummary('1 page');
  await cancelled.ended;

  const conversion = await holdConversion();
  await attach('cmyk.jpg');
  await conversion.started;
  await press(confirmation());
  conversion.release();
  await conversion.ended;
  await letGo();
  await expect.element(confirmation()).not.toBeChecked();
  await expectSummary('2 pages');
});

test('files that are chosen during a conversion follow it, and its refusal is still shown', async () => {
  await seedSession();
  await startForm('pdf');
  const conversion = await holdConversion();
  await attach(await quartered('red.jpg', 'RRRR'), 'empty.pdf');
  await conversion.started;
  handOver('drop', await quartered('blue.jpg', 'BBBB'), dropZone().element());
  conversion.release();
  await expectSummary('2 pages');
  await openPages();
  await expectTexts(pageNames(), [/red.jpg/, /blue.jpg/]);
  await expectVisible(page.getByText('empty.pdf is empty'));
});

test('photos that were converting when the page closed are added once when the form opens again', async () => {
  await seedSession();
  await openPanel(CREATE);
  const conversion = await holdConversion();
  await attach(await quartered('red.jpg', 'RRRR'), await quartered('blue.jpg', 'BBBB'));
  await conversion.started;
  const owner = await currentOwner();
  await expect.poll(() => fileKeysOf(owner)).toHaveLength(2);
  const chosen = await fileKeysOf(owner);

  await openPanel(CREATE);
  await expectSummary('red.pdf2 pages');
  await expect.poll(async () => (await fileKeysOf(owner)).filter((key) => chosen.includes(key))).toEqual([]);
  await openPanel(CREATE);
  await openPages();
  await expectTexts(pageNames(), [/red.jpg/, /blue.jpg/]);
  await expectHidden(page.getByRole('progressbar'));
});

test('a photo says how much smaller it goes, and a JPEG’s original can be sent', async () => {
  await seedSession();
  const original = page.getByRole('checkbox', { name: 'Send the original' });
  await startForm('image');
  await attachAndSee('download.webp', 'kB, was ');
  await openPages();
  await expectHidden(original);
  await button('Remove file').click();
  await expect.element(dropZone()).toHaveFocus();

  await attachAndSee('IMG_0001.jpg', 'kB, was 3.5 MB');
  await openPages();
  await expect.element(original).toHaveAccessibleDescription('It records where the photo was taken.');
  await original.click();
  await expectTexts(summary(), ['IMG_0001.jpg1 page · 3.5 MB']);
  expect((await sendFile()).bytes).toEqual(await bytesOf(await upload('IMG_0001.jpg')));
});

test('a small PNG is sent as it is, named for its content', async () => {
  await seedSession();
  await startForm('any');
  await attachAndSee('png-named.jpg', 'png-named.png1 page');
  const bytes = await bytesOf(await upload('png-named.jpg'));
  expect(await sendFile()).toEqual({ name: 'png-named.png', type: 'image/png', bytes });
});
