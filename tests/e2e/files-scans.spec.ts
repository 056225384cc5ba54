// Files as scanners, phones and other sites really write them, through the built extension to the server.
import { decodePDFRawStream, PDFArray, PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from './harness/fixtures';
import { CREW_WITHOUT_DOCUMENTS as crew } from './harness/server/crew';
import { attachAndSee, sendFile, startForm } from './steps/attachment';
import { upload } from './steps/form';
import { unsent } from './steps/outbox';
import { look, pagesOf, sample } from './steps/pictures';
import { signedInTab } from './steps/sign-in';
import { writesUnderWay } from './steps/storage';

/** The drawing commands of each page, which stay the same when a page is copied. */
async function commandsOf(pdf: Buffer) {
  const document = await PDFDocument.load(new Uint8Array(pdf));
  return document.getPages().map(({ node }) => {
    const contents = node.Contents();
    const streams =
      contents instanceof PDFArray ? contents.asArray().map((ref) => document.context.lookup(ref)) : [contents];
    return streams.map((stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1')).join('');
  });
}

test('pictures of every kind arrive upright and at their full size', async ({ extension, server, faultProxy }) => {
  const [page, api] = [await signedInTab(extension, server, { crew }), await server.signIn(crew)];
  async function send(name: string, takes: 'any' | 'pdf', summary: string) {
    await startForm(page, takes);
    await attachAndSee(page, upload(name), summary);
    return (await sendFile(page, faultProxy, api)).bytes;
  }

  for (const name of ['scan.bmp', 'photo.avif', 'no-end-marker.jpg', 'turned.webp']) {
    await test.step(name, async () => {
      const bytes = await send(name, 'any', name.replace(/\.\w+$/, '.jpg1 page'));
      expect([bytes.toString('hex', 0, 3), bytes.toString('hex', bytes.length - 2)]).toEqual(['ffd8ff', 'ffd9']);
      const { shares, topLeft } = await look(page, bytes);
      expect(shares.W).toBeGreaterThan(0.5);
      expect(shares.W).toBeLessThan(0.998);
      if (name === 'turned.webp') expect(topLeft).toBe('R');
    });
  }
  await test.step('two-pages.tiff', async () => {
    const [first, second, ...more] = await pagesOf(page, await send('two-pages.tiff', 'any', 'two-pages.pdf2 pages'));
    expect(more).toEqual([]);
    for (const { shares } of [first, second]) expect(shares.W).toBeGreaterThan(0.9);
    expect(first.shares.K).not.toBe(second.shares.K);
  });
  await test.step('long-screenshot.png', async () => {
    const name = 'long-screenshot.png';
    expect((await send(name, 'any', name)).equals(sample(name))).toBe(true);
    const pdf = await PDFDocument.load(new Uint8Array(await send(name, 'pdf', 'long-screenshot.pdf')));
    expect(pdf.getPages().map((sheet) => Math.round(sheet.getWidth()))).toEqual(Array(9).fill(595));
    const pictures = pdf.context
      .enumerateIndirectObjects()
      .filter(([, { dict }]) => dict?.toString().includes('/Image'));
    expect(pictures.map(([, { dict }]) => dict.toString())).toEqual([
      expect.stringMatching(/Width 1080\s+\/Height 12000/),
    ]);
  });
});

test('PDFs are sent from their header on, and joined by copying their pages', async ({
  extension,
  server,
  faultProxy,
}) => {
  const [page, api] = [await signedInTab(extension, server, { crew }), await server.signIn(crew)];
  for (const name of ['leading-newline.pdf', 'leading-crlf.pdf']) {
    await startForm(page, 'pdf');
    await attachAndSee(page, upload(name), `${name}1 page`);
    const { bytes } = await sendFile(page, faultProxy, api);
    expect(bytes.equals(sample(name).subarray(sample(name).indexOf('%PDF-')))).toBe(true);
  }

  await startForm(page, 'pdf');
  await attachAndSee(page, upload('front.pdf'), 'front.pdf1 page');
  await attachAndSee(page, upload('back.pdf'), 'front.pdf2 pages');
  const [[front], [back]] = [await commandsOf(sample('front.pdf')), await commandsOf(sample('back.pdf'))];
  expect(await commandsOf((await sendFile(page, faultProxy, api)).bytes)).toEqual([
    expect.stringContaining(front),
    expect.stringContaining(back),
  ]);

  await test.step('on one picture, drawn with the fonts in the package', async () => {
    await startForm(page, 'image');
    await attachAndSee(page, ['SCAN.PDF', 'owner-password-only.pdf'].map(upload), 'SCAN.jpg2 pages');
    const { bytes, type } = await sendFile(page, faultProxy, api);
    const { shares, height } = await look(page, bytes);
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
  await expect(page.getByText('Cropped and straightened')).toBeVisible();
  await expect(page.getByText('Kept on this computer as you type.')).toBeVisible();

  await writesUnderWay(page);
  await extension.restart();
  page = await extension.openTab();
  await unsent(page).getByText('Continue').click();
  await page.getByRole('button', { name: 'Crop Page 1' }).click();
  await page.getByRole('button', { name: 'Use the whole photo' }).click();
  await expect(page.getByText('Cropped and straightened')).toBeHidden();
  const { bytes } = await sendFile(page, faultProxy, await server.signIn(crew));
  expect(bytes.equals(sample('../scans/police-chat.jpg'))).toBe(true);
});
