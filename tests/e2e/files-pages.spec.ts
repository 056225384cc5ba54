import { openPages, pageNames } from '../steps/attachment';
import { unsent } from '../steps/dashboard';
import { confirmation } from '../steps/form';
import { pagesOf, quarteredJpeg } from '../steps/pictures';
import { expect, test } from './harness/fixtures';
import { signedInPanel } from './steps/session';
import { attachAndSee, fileOf, sendFile, startForm } from './steps/uploads';

test('pages survive a closed panel, and are then turned and sent as one PDF', async ({
  extension,
  server,
  faultProxy,
}) => {
  let page = await signedInPanel(extension, server);
  await startForm(page, 'any');
  const photos = [
    fileOf('red.jpg', await quarteredJpeg(page, 'RRRR')),
    fileOf('blue.jpg', await quarteredJpeg(page, 'BBBB')),
  ];
  await attachAndSee(page, photos, 'red.pdf2 pages');

  await page.close();
  page = await extension.openPanel();
  await unsent(page).getByText('Continue').click();
  await openPages(page);
  await expect(pageNames(page)).toContainText(['red.jpg', 'blue.jpg']);
  await page.getByRole('button', { name: 'Rotate Page 2' }).click();
  await confirmation(page).check();
  const { bytes } = await sendFile(page, faultProxy, await server.signIn());
  expect(await pagesOf(page, bytes)).toMatchObject([
    { quarters: 'RRRR', rotation: 0 },
    { quarters: 'BBBB', rotation: 90 },
  ]);
});
