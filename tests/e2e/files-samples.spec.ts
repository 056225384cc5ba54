import { expect, test } from './harness/fixtures';
import { CREW_WITHOUT_DOCUMENTS as crew } from './harness/server/crew';
import { attachAndSee, sendFile, startForm, summary } from './steps/attachment';
import { pdfNamed, upload } from './steps/form';
import {
  fileOf,
  hasMetadata,
  look,
  pagesOf,
  quartered,
  sample,
  withOrientationAndGps,
  withXmpGps,
} from './steps/pictures';
import { signedInTab } from './steps/sign-in';

/** The 12 MP samples are cropped to their A4 sheet, which is 1,697 wide at this height. */
const A4 = { width: expect.closeTo(1697, -2), height: 2400 };

test('PDFs and small pictures arrive byte for byte, named for their content', async ({
  extension,
  server,
  faultProxy,
}) => {
  const [page, api] = [await signedInTab(extension, server, { crew }), await server.signIn(crew)];
  for (const [chosen, name, type, takes] of [
    ['SCAN.PDF', 'SCAN.PDF', 'application/pdf', 'pdf'],
    ['certificate-no-extension', 'certificate-no-extension.pdf', 'application/pdf', 'any'],
    ["Ijazah – Ma'ruf 船员.pdf", "Ijazah – Ma'ruf 船员.pdf", 'application/pdf', 'pdf'],
    ['owner-password-only.pdf', 'owner-password-only.pdf', 'application/pdf', 'pdf'],
    ['png-named.jpg', 'png-named.png', 'image/png', 'any'],
    ['photo.jfif', 'photo.jpg', 'image/jpeg', 'image'],
    ['transparent.png', 'transparent.png', 'image/png', 'image'],
    ['cmyk.jpg', 'cmyk.jpg', 'image/jpeg', 'image'],
  ] as const) {
    await test.step(chosen, async () => {
      await startForm(page, takes);
      await attachAndSee(page, upload(chosen), `${name}1 page`);
      const { bytes, ...sent } = await sendFile(page, faultProxy, api);
      expect(sent).toEqual({ name, type });
      expect(bytes.equals(sample(chosen))).toBe(true);
    });
  }
  await test.step('a PDF of exactly 10 MB', async () => {
    const pdf = pdfNamed('largest.pdf', 10 * 1024 * 1024);
    await startForm(page, 'pdf');
    await attachAndSee(page, pdf, '10.0 MB');
    expect((await sendFile(page, faultProxy, api)).bytes.equals(pdf.buffer)).toBe(true);
  });
});

test('other photos arrive as small upright JPEGs with no location, unless the original is asked for', async ({
  extension,
  server,
  faultProxy,
}) => {
  const [page, api] = [await signedInTab(extension, server, { crew }), await server.signIn(crew)];
  const original = page.getByRole('checkbox', { name: 'Send the original' });
  for (const [chosen, name, size] of [
    ['IMG_0001.jpg', 'IMG_0001.jpg', A4],
    ['IMG_0002.jpg', 'IMG_0002.jpg', A4],
    ['download.webp', 'download.jpg', { width: 800, height: 560 }],
    ['IMG_0003.heic', 'IMG_0003.jpg', { width: 800, height: 560 }],
    ['heic-named.jpg', 'heic-named.jpg', { width: 800, height: 560 }],
  ] as const) {
    await test.step(chosen, async () => {
      await startForm(page, 'image');
      await attachAndSee(page, upload(chosen), /\d kB, was \d/);
      await expect(original).toBeVisible({ visible: size === A4 });
      const { bytes, ...sent } = await sendFile(page, faultProxy, api);
      expect(sent).toEqual({ name, type: 'image/jpeg' });
      expect(bytes.toString('hex', 0, 3)).toBe('ffd8ff');
      expect(bytes.length).toBeLessThanOrEqual(252_000);
      expect(hasMetadata(bytes)).toBe(false);
      const seen = await look(page, bytes);
      expect(seen).toMatchObject(size);
      expect(seen.shares.W).toBeGreaterThan(0.5);
    });
  }
  await test.step('a location that is only in the XMP', async () => {
    await startForm(page, 'image');
    await attachAndSee(page, fileOf('edited.jpg', withXmpGps(sample('photo.jfif'))), 'edited.jpg');
    expect(hasMetadata((await sendFile(page, faultProxy, api)).bytes)).toBe(false);
  });
  await test.step('the original', async () => {
    await startForm(page, 'image');
    await attachAndSee(page, upload('IMG_0001.jpg'), 'was 3.5 MB');
    await expect(original).toHaveAccessibleDescription('It records where the photo was taken.');
    await original.click();
    await expect(summary(page)).toHaveText('IMG_0001.jpg1 page · 3.5 MB');
    expect((await sendFile(page, faultProxy, api)).bytes.equals(sample('IMG_0001.jpg'))).toBe(true);
  });
});

test('photos become one PDF of upright pages on white, in the order chosen', async ({
  extension,
  server,
  faultProxy,
}) => {
  const [page, api] = [await signedInTab(extension, server, { crew }), await server.signIn(crew)];

  await test.step('one photo, where only PDF is taken', async () => {
    await startForm(page, 'pdf');
    await attachAndSee(page, upload('IMG_0001.jpg'), 'IMG_0001.pdf1 page');
    await expect(page.getByText('Send the original')).toBeHidden();
    const { bytes, type } = await sendFile(page, faultProxy, api);
    expect(type).toBe('application/pdf');
    expect(bytes.length).toBeLessThanOrEqual(252_000);
  });
  await test.step('front and back', async () => {
    await startForm(page, 'any');
    await attachAndSee(page, ['IMG_0001.jpg', 'IMG_0002.jpg'].map(upload), /2 pages · \d+ kB, was 7.0 MB/);
    const { bytes, ...sent } = await sendFile(page, faultProxy, api);
    expect(sent).toEqual({ name: 'IMG_0001.pdf', type: 'application/pdf' });
    expect(bytes.length).toBeLessThanOrEqual(504_000);
    expect(hasMetadata(bytes)).toBe(false);
    expect(await pagesOf(page, bytes)).toMatchObject(Array(2).fill({ ...A4, rotation: 0 }));
  });
  await test.step('every other kind of picture', async () => {
    const names = [
      'cmyk.jpg',
      'transparent.png',
      'png-named.jpg',
      'photo.jfif',
      'download.webp',
      'IMG_0003.heic',
      'heic-named.jpg',
    ];
    await startForm(page, 'pdf');
    await attachAndSee(page, names.map(upload), '7 pages');
    const pages = await pagesOf(page, (await sendFile(page, faultProxy, api)).bytes);
    expect(pages).toHaveLength(7);
    for (const [index, { shares }] of pages.entries()) {
      expect(shares.W, `white in ${names[index]}`).toBeGreaterThan(0.9);
      expect(shares.K, `black in ${names[index]}`).toBeGreaterThan(0.005);
    }
    expect(pages[0].shares.R, 'the red heading of the CMYK picture').toBeGreaterThan(0.005);
  });
  await test.step('all eight EXIF orientations', async () => {
    // How a camera stores the upright picture RGBK under each value.
    const stored = ['RGBK', 'GRKB', 'KBGR', 'BKRG', 'RBGK', 'GKRB', 'KGBR', 'BRKG'];
    const files = await Promise.all(
      stored.map(async (colours, index) => {
        const jpeg = index < 4 ? await quartered(page, colours, 120, 80) : await quartered(page, colours, 80, 120);
        return fileOf(`${index + 1}.jpg`, withOrientationAndGps(jpeg, index + 1));
      }),
    );
    await startForm(page, 'pdf');
    await attachAndSee(page, files, '8 pages');
    const { bytes } = await sendFile(page, faultProxy, api);
    expect(await pagesOf(page, bytes)).toMatchObject(
      Array(8).fill({ quarters: 'RGBK', width: 120, height: 80, rotation: 0 }),
    );
    expect(hasMetadata(bytes)).toBe(false);
  });
});
