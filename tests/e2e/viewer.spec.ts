import { PDFDocument, PDFName, PDFString } from '@cantoo/pdf-lib';
import { field } from '../steps/controls';
import { expectCounts, keepOffline, openViewer, rows } from '../steps/dashboard';
import { inspectPicture } from '../steps/pictures';
import { logOut } from '../steps/sign-in';
import { expect, test } from './harness/fixtures';
import { signedInPanel, signedInTab } from './steps/session';
import { attachAndSee, fileOf, startForm } from './steps/uploads';

test('a kept document shows with no link, survives a reload, and prints', async ({ extension, server, faultProxy }) => {
  const page = await signedInTab(extension, server);
  await keepOffline(page, 'Survival Craft');
  faultProxy.goDown();
  await rows(page).getByRole('link', { name: 'Survival Craft' }).click();
  const sheet = page.getByRole('img', { name: 'Page 1 of 1' });
  await expect(sheet).toBeVisible();

  await page.reload();
  await expect(page).toHaveTitle('View | Document');
  await expect(page.getByRole('link', { name: 'In force' })).toHaveAttribute('aria-current', 'true');
  await expect(sheet).toBeVisible();
  expect((await inspectPicture(page, await sheet.screenshot())).shares.W).toBeLessThan(0.999);

  await page.emulateMedia({ media: 'print' });
  const printed = await page.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers();
    window.print = () => {
      const shown = [...document.querySelectorAll('img, canvas, button')].filter((element) =>
        element.checkVisibility(),
      );
      resolve(shown.map((element) => element.naturalWidth > 1500));
    };
    return { promise };
  });
  await page.getByRole('button', { name: 'Print' }).click();
  expect(await printed.evaluate(({ promise }) => promise), 'the page alone, in full detail').toEqual([true]);
});

test("a PDF's script and link never run, and it takes neither the keyboard nor a step of Back", async ({
  extension,
  server,
  faultProxy,
}) => {
  const pdf = await PDFDocument.create();
  const sheet = pdf.addPage([200, 200]);
  const URI = `${faultProxy.endpoint}/followed`;
  const link = { Type: 'Annot', Subtype: 'Link', Rect: [0, 0, 200, 200], A: pdf.context.obj({ S: 'URI' }) };
  link.A.set(PDFName.of('URI'), PDFString.of(URI));
  sheet.node.addAnnot(pdf.context.register(pdf.context.obj(link)));
  pdf.addJavaScript('open', `app.alert('ran'); app.launchURL('${URI}')`);

  const page = await signedInTab(extension, server);
  const dialogs = [];
  page.on('dialog', (dialog) => dialogs.push(dialog.dismiss()));
  await startForm(page, 'pdf');
  await field(page, 'Document Number').focus();
  const before = await page.evaluate(() => [history.length, location.href]);
  await attachAndSee(page, fileOf('active.pdf', Buffer.from(await pdf.save())), 'active.pdf');
  const picture = page.getByRole('img', { name: 'Page 1 of 1' });
  await expect(picture).toBeVisible();
  await expect(field(page, 'Document Number')).toBeFocused();
  await picture.click();
  expect(await page.evaluate(() => [history.length, location.href])).toEqual(before);
  expect([page.frames().length, dialogs, faultProxy.requests(/followed/)]).toEqual([1, [], []]);
});

test('the window that Show opens from the side panel covers the rest even with no file, and closes with the session', async ({
  extension,
  server,
  faultProxy,
}) => {
  const panel = await signedInPanel(extension, server);
  await expectCounts(panel, [14, 2, 4, 2]);
  faultProxy.goDown();
  await openViewer(panel, 'Police');
  await expect(panel).toHaveTitle('View | Document');
  const shown = await extension.openTab(`${new URL(panel.url()).hash.slice(1)}?show`);
  await expect(shown.getByRole('dialog', { name: 'Police' })).toContainText('Not on this computer');
  await panel.getByRole('button', { name: 'Back' }).click();
  await logOut(panel);
  await expect.poll(() => shown.isClosed()).toBe(true);
});
