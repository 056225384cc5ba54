import { expect, test } from './harness/fixtures';
import { expectAccessibleAndFitting } from './steps/accessibility';
import {
  attachAndSee,
  DOCUMENT_TAKING,
  handOver,
  holdConversion,
  pageNames,
  sendFile,
  startForm,
  summary,
} from './steps/attachment';
import { attach, choose, confirmation, upload } from './steps/form';
import { unsent } from './steps/outbox';
import { fileOf, look, pagesOf, quartered, sample } from './steps/pictures';
import { signIn } from './steps/sign-in';

test('pages are chosen, dropped, pasted, turned, removed and reordered, and survive a closed panel', async ({
  extension,
  server,
  faultProxy,
}) => {
  let page = await extension.openPanel();
  await signIn(page, server);
  await startForm(page, 'any');
  await attachAndSee(page, fileOf('red.jpg', await quartered(page, 'RRRR')), '1 page');
  await handOver(page, 'drop', 'green.jpg', await quartered(page, 'GGGG'));
  await expect(summary(page)).toContainText('red.pdf2 pages');
  await handOver(page, 'paste', 'blue.jpg', await quartered(page, 'BBBB'));
  await expect(summary(page)).toContainText('3 pages');
  await expectAccessibleAndFitting(page);

  await page.close();
  page = await extension.openPanel();
  await unsent(page).getByText('Continue').click();
  await expect(pageNames(page)).toContainText(['red.jpg', 'green.jpg', 'blue.jpg']);
  await page.getByRole('button', { name: 'Rotate Page 3' }).click();
  await page.getByRole('button', { name: 'Remove Page 2' }).click();
  await expect(summary(page)).toContainText('2 pages');
  await page.getByRole('button', { name: /reorder.*Page 2/i }).hover();
  await page.mouse.down();
  const top = await pageNames(page).first().boundingBox();
  await page.mouse.move(top.x + top.width / 2, top.y + top.height / 2, { steps: 8 });
  await expect(page.getByText(/blue.jpg.*position 1/)).toBeAttached();
  await page.mouse.up();
  await expect(pageNames(page)).toContainText(['blue.jpg', 'red.jpg']);
  await expect(summary(page)).toContainText('blue.pdf');

  await confirmation(page).check();
  const { bytes } = await sendFile(page, faultProxy, await server.signIn());
  expect(await pagesOf(page, bytes)).toMatchObject([
    { quarters: 'BBBB', rotation: 90 },
    { quarters: 'RRRR', rotation: 0 },
  ]);
});

test('another kind of document remakes the file from the same photos', async ({ extension, server, faultProxy }) => {
  const page = await extension.openTab();
  await signIn(page, server);
  await startForm(page, 'any');
  await attachAndSee(page, fileOf('card.jpg', await quartered(page, 'RGBK')), 'card.jpg');
  await choose(page, 'Document', DOCUMENT_TAKING.pdf);
  await expect(summary(page)).toContainText('card.pdf');

  const release = await holdConversion(page);
  await attach(page, upload('photo.jfif'));
  await choose(page, 'Document', DOCUMENT_TAKING.image);
  await release();
  await expect(summary(page)).toContainText('2 pages');
  await expect(page.getByText('This document takes one photo only.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Save as Draft' })).toBeDisabled();
  await page.getByRole('button', { name: 'Remove Page 2' }).click();
  await page.getByRole('button', { name: 'Rotate Page 1' }).click();

  const { bytes, ...sent } = await sendFile(page, faultProxy, await server.signIn());
  expect(sent).toEqual({ name: 'card.jpg', type: 'image/jpeg' });
  expect(await look(page, bytes)).toMatchObject({ quarters: 'BRKG', width: 80, height: 120 });
});

test('a conversion can be cancelled, says what it left out, and does not spoil a click', async ({
  extension,
  server,
}) => {
  const page = await extension.openTab('/', { width: 360, height: 1200 });
  await signIn(page, server);
  await startForm(page, 'pdf');
  await attachAndSee(page, upload('photo.jfif'), '1 page');
  const save = page.getByRole('button', { name: 'Save as Draft' });

  await holdConversion(page);
  await attach(page, upload('IMG_0001.jpg'));
  await expect(page.getByRole('progressbar', { name: 'Preparing the file...' })).toBeAttached();
  await expect(save).toBeDisabled();
  await handOver(page, 'drop', 'cmyk.jpg', sample('cmyk.jpg'));
  await expect(page.getByText('Your last choice was not added')).toBeVisible();
  await expectAccessibleAndFitting(page);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(save).toBeEnabled();
  await expect(summary(page)).toContainText('1 page');
  await expect.poll(() => page.workers()).toHaveLength(0);

  const release = await holdConversion(page);
  await attach(page, upload('cmyk.jpg'));
  await expect(page.getByText('Your last choice was not added')).toBeHidden();
  await expect.poll(() => page.workers()).toHaveLength(1);
  const converted = page.workers()[0].waitForEvent('close');
  await confirmation(page).hover();
  await page.mouse.down();
  await release();
  await converted;
  await page.mouse.up();
  await expect(confirmation(page)).not.toBeChecked();
  await expect(summary(page)).toContainText('2 pages');
});
