import { expect, test } from './harness/fixtures';
import { attachAndSee, pageNames, sendFile, startForm } from './steps/attachment';
import { confirmation } from './steps/form';
import { unsent } from './steps/outbox';
import { fileOf, pagesOf, quartered } from './steps/pictures';
import { signedInPanel } from './steps/sign-in';

test('pages survive a closed panel, and are then turned and sent as one PDF', async ({
  extension,
  server,
  faultProxy,
}) => {
  let page = await signedInPanel(extension, server);
  await startForm(page, 'any');
  const photos = [fileOf('red.jpg', await quartered(page, 'RRRR')), fileOf('blue.jpg', await quartered(page, 'BBBB'))];
  await attachAndSee(page, photos, 'red.pdf2 pages');

  await page.close();
  page = await extension.openPanel();
  await unsent(page).getByText('Continue').click();
  await expect(pageNames(page)).toContainText(['red.jpg', 'blue.jpg']);
  await page.getByRole('button', { name: 'Rotate Page 2' }).click();
  await confirmation(page).check();
  const { bytes } = await sendFile(page, faultProxy, await server.signIn());
  expect(await pagesOf(page, bytes)).toMatchObject([
    { quarters: 'RRRR', rotation: 0 },
    { quarters: 'BBBB', rotation: 90 },
  ]);
});
