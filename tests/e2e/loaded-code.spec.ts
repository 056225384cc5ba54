import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './harness/fixtures';
import { runSettings } from './harness/run-settings';
import { expectCounts, rows } from './steps/dashboard';
import { attach, fillForm, openCreateForm, upload } from './steps/form';
import { signIn } from './steps/sign-in';

/** A word of each library that survives minifying. */
const TELLTALES = {
  router: 'react-router-scroll-positions',
  table: 'getSortedRowModel',
  form: 'shouldUnregister',
  'date picker': 'calendarHeader',
};

async function librariesIn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const urls: string[] = [];
  devtools.on('Debugger.scriptParsed', ({ url }) => urls.push(url));
  // Reports every script that the page already has.
  await devtools.send('Debugger.enable');
  await devtools.detach();
  const paths = urls.filter((url) => /^chrome-extension:.+\.js$/.test(url)).map((url) => new URL(url).pathname);
  const code = await Promise.all(paths.map((path) => readFile(join(runSettings().EXTENSION_DIR, path), 'utf8')));
  return Object.entries(TELLTALES)
    .filter(([, word]) => code.some((script) => script.includes(word)))
    .map(([library]) => library);
}

test('the popup and the dashboard load only the libraries that they use', async ({ extension, server }) => {
  const page = await extension.openTab();
  await signIn(page, server);
  await expectCounts(page, [14, 2, 4, 2]);
  await page.reload();
  await expect(rows(page)).toHaveCount(10);
  expect(await librariesIn(page)).toEqual(['router', 'table']);

  const popup = await extension.openPopup();
  await expectCounts(popup, [14, 2, 4, 2]);
  expect(await librariesIn(popup)).toEqual([]);
  await popup.close();

  await openCreateForm(page);
  await fillForm(page, { category: 'Proficiency', document: 'ECDIS' });
  expect(await librariesIn(page)).toEqual(Object.keys(TELLTALES));
});

const CONVERTERS = {
  sniffing: 'application/x-7z',
  PDF: 'PDFCatalog',
  EXIF: 'GPSImgDirectionRef',
  HEIC: 'heif_context_alloc',
};

test('a conversion library is loaded only when a file needs it', async ({ extension, server }) => {
  const page = await extension.openTab();
  const requested = new Set<string>();
  page.on('request', (request) => requested.add(new URL(request.url()).pathname));
  async function loadedSinceLastAsked() {
    const paths = [...requested].filter((path) => /\.m?js$/.test(path));
    requested.clear();
    const code = await Promise.all(paths.map((path) => readFile(join(runSettings().EXTENSION_DIR, path), 'utf8')));
    return Object.entries(CONVERTERS)
      .filter(([, word]) => code.some((script) => script.includes(word)))
      .map(([library]) => library);
  }
  await page.reload();
  await signIn(page, server);
  await openCreateForm(page);
  await fillForm(page, { document: 'Tax ID' });
  expect(await loadedSinceLastAsked()).toEqual([]);

  for (const [name, libraries] of [
    ['photo.jfif', ['sniffing', 'EXIF']],
    ['SCAN.PDF', ['sniffing', 'PDF']],
    ['IMG_0003.heic', ['sniffing', 'EXIF', 'HEIC']],
  ] as const) {
    await attach(page, upload(name));
    await page.getByRole('button', { name: 'Remove file' }).click();
    expect(await loadedSinceLastAsked(), name).toEqual(libraries);
  }
});
