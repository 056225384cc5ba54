import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { moduleListOf } from '../../scripts/chunk-modules';
import { goBack } from '../steps/controls';
import { chooseExport, expectCounts, rows } from '../steps/dashboard';
import { fillForm, openCreateForm } from '../steps/form';
import { expect, test } from './harness/fixtures';
import { runSettings } from './harness/run-settings';
import { exported } from './steps/downloads';
import { signedInTab } from './steps/session';
import { attach, upload } from './steps/uploads';

/** Each is known by a part of its modules' paths. */
const LIBRARIES = {
  router: 'node_modules/react-router/',
  table: 'node_modules/@tanstack/table-core/',
  form: 'node_modules/react-hook-form/',
  'date picker': 'node_modules/@mantine/dates/',
};
/** The list works without them. */
const LOADED_LATER = {
  toasts: 'node_modules/sonner/',
  drawer: '/components/Drawer/',
  dragging: 'node_modules/@dnd-kit/',
  'row menu': 'components/documents/actions/document-menu.tsx',
  'row dialogs': 'components/outbox/discard-button.tsx',
  'export menu': 'dashboard/export/export-menu.tsx',
  select: 'node_modules/@mantine/core/esm/components/Combobox/',
};
const SCAN_CODE = { reader: 'lib/ocr/read-pages.ts', finder: 'node_modules/mrz/' };
const EXPORTERS = {
  calendar: 'node_modules/ical-generator/',
  spreadsheet: 'node_modules/write-excel-file/',
  zip: 'node_modules/@zip.js/',
  pack: 'lib/export/gather-files.ts',
};
const CONVERTERS = {
  sniffing: 'node_modules/file-type/',
  'PDF writing': 'node_modules/@cantoo/pdf-lib/',
  'PDF drawing': 'node_modules/pdfjs-dist/',
  EXIF: 'node_modules/exifreader/',
  HEIC: 'node_modules/libheif-js/',
};
/** Their texts too, whose files have the same names. */
const OWN_RECORDS = {
  'sea service': /^(lib|components|entrypoints)\/.*(sea-service|voyage)/,
  CV: /^(lib|components|entrypoints)\/.*\bcv\b/,
  // Each stored item declares its rule for backups, and `backup-rule.ts` holds only what those rules share.
  backup: /^(lib|components|entrypoints)\/.*(backup(?!-rule)|locked-zip)/,
};
const FORM_TEXTS = { English: 'lib/texts/en/form.ts' };

/** In bytes, a little above what is loaded. Raise one only with the benchmark's figures in hand. */
const BUDGETS = {
  popup: { page: 9_900, firstScript: 23_600, appScript: 435_000, appStyles: 37_000 },
  dashboard: { page: 12_600, firstScript: 28_000, appScript: 680_000, appStyles: 96_500 },
};

const fileOf = (url: string) => join(runSettings().EXTENSION_DIR, new URL(url).pathname);

async function scriptsIn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const urls: string[] = [];
  devtools.on('Debugger.scriptParsed', ({ url }) => urls.push(url));
  // Reports every script that the page already has.
  await devtools.send('Debugger.enable');
  await devtools.detach();
  return urls.filter((url) => /^chrome-extension:.+\.js$/.test(url)).map(fileOf);
}

/** The source files that the bundler put into these scripts. */
async function modulesOf(scripts: string[]): Promise<string[]> {
  const lists = await Promise.all(scripts.map((script) => readFile(moduleListOf(script), 'utf8')));
  return lists.flatMap((list) => JSON.parse(list));
}

async function expectNoOwnRecords(page: Page) {
  const modules = await modulesOf(await scriptsIn(page));
  for (const [name, paths] of Object.entries(OWN_RECORDS)) {
    const loaded = modules.filter((path) => paths.test(path));
    expect.soft(loaded, `${name} code and texts`).toEqual([]);
  }
}

async function librariesOf(scripts: string[], libraries: Record<string, string>) {
  const modules = await modulesOf(scripts);
  return Object.keys(libraries).filter((name) => modules.some((path) => path.includes(libraries[name])));
}

async function librariesIn(
  page: Page,
  libraries: Record<string, string> = { ...LIBRARIES, ...EXPORTERS, ...CONVERTERS },
) {
  return librariesOf(await scriptsIn(page), libraries);
}

/** What the app cannot start without. The rest is loaded once it works. */
async function openingScriptsOf(page: Page) {
  const all = await scriptsIn(page);
  const needed = new Set(all.filter((file) => /^(app|sidepanel|popup)-/.test(basename(file))));
  for (const file of needed) {
    const imports = (await readFile(file, 'utf8')).matchAll(/(?:from|import)\s*["'`]\.\/([\w.-]+\.js)/g);
    for (const [, name] of imports) needed.add(join(dirname(file), name));
  }
  return [...needed];
}

async function expectWithinBudget(page: Page, name: keyof typeof BUDGETS, html: string) {
  const scripts = await openingScriptsOf(page);
  const loaded = await page.evaluate(() => [...document.styleSheets].flatMap(({ href }) => href ?? []));
  const sheets = loaded.filter((url) => !basename(url).startsWith('later-parts-'));
  expect([scripts.length, sheets.length], `the ${name}'s scripts and sheets, since each fetch delays it`).toEqual([
    2, 1,
  ]);
  const isApp = (file: string) => basename(file).startsWith('app-');
  const files = {
    // The page holds the styles of its first frame.
    page: join(runSettings().EXTENSION_DIR, html),
    firstScript: scripts.find((file) => !isApp(file)),
    appScript: scripts.find(isApp),
    appStyles: fileOf(sheets[0]),
  };
  for (const [part, file] of Object.entries(files))
    expect.soft((await stat(file)).size, `bytes of the ${name}'s ${part}`).toBeLessThanOrEqual(BUDGETS[name][part]);
}

test('the popup and the dashboard load only the libraries that they use, within their budgets', async ({
  extension,
  server,
}) => {
  const page = await signedInTab(extension, server);
  await expectCounts(page, [14, 2, 4, 2]);
  await expect(rows(page)).toHaveCount(10);
  expect(await librariesIn(page)).toEqual(['router', 'table']);
  expect(await librariesIn(page, SCAN_CODE)).toEqual([]);
  expect(await librariesOf(await openingScriptsOf(page), LOADED_LATER)).toEqual([]);
  await expectNoOwnRecords(page);
  await expectWithinBudget(page, 'dashboard', 'sidepanel.html');

  const popup = await extension.openPopup();
  await expect(popup.getByText(/^Updated/)).toBeVisible();
  expect(await librariesIn(popup)).toEqual([]);
  expect(await librariesIn(popup, SCAN_CODE)).toEqual([]);
  expect(await librariesIn(popup, FORM_TEXTS), "the popup has none of the form's texts").toEqual([]);
  await expectNoOwnRecords(popup);
  await expectWithinBudget(popup, 'popup', 'popup.html');
  await popup.close();

  await openCreateForm(page);
  await fillForm(page, { category: 'Proficiency', document: 'ECDIS' });
  expect(await librariesIn(page)).toEqual(Object.keys(LIBRARIES));
  expect(await librariesIn(page, SCAN_CODE)).toEqual(Object.keys(SCAN_CODE));
  expect(await librariesIn(page, FORM_TEXTS)).toEqual(['English']);

  await goBack(page);
  await exported(page, 'Calendar (.ics)');
  expect(await librariesIn(page, EXPORTERS)).toEqual(['calendar']);
  await chooseExport(page, 'Document pack (.zip)');
  await expect.poll(() => librariesIn(page, EXPORTERS)).toEqual(Object.keys(EXPORTERS));
});

test('a conversion library is loaded only when a file needs it', async ({ extension, server }) => {
  const page = await signedInTab(extension, server);
  const requested = new Set<string>();
  page.on('request', (request) => requested.add(request.url()));
  function loadedSinceLastAsked() {
    const urls = [...requested].filter((url) => /\.m?js$/.test(url));
    requested.clear();
    return librariesOf(urls, CONVERTERS);
  }
  await page.reload();
  await openCreateForm(page);
  await fillForm(page, { document: 'Tax ID' });
  expect(await loadedSinceLastAsked()).toEqual([]);

  for (const [name, libraries] of [
    ['photo.jfif', ['sniffing', 'EXIF']],
    ['SCAN.PDF', ['sniffing', 'PDF writing', 'PDF drawing']],
    ['IMG_0003.heic', ['sniffing', 'HEIC']],
  ] as const) {
    await attach(page, upload(name));
    await expect(page.getByRole('img', { name: 'Page 1 of 1' })).toBeVisible();
    await page.getByRole('button', { name: 'Remove file' }).click();
    expect(await loadedSinceLastAsked(), name).toEqual(libraries);
  }
});

test('the models are loaded from the package for a picture only, and are freed afterwards', async ({
  extension,
  server,
}) => {
  const page = await signedInTab(extension, server);
  await openCreateForm(page);
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const modelFiles = () => requested.filter((url) => /\.onnx$|ort-wasm.+\.wasm$/.test(url));
  const field = (name: string) => page.getByRole('textbox', { name });

  await attach(page, 'tests/fixtures/scans/fire-fighting-text.pdf');
  await expect(field('Document Number')).toHaveValue('4580158237587206');
  expect(modelFiles()).toEqual([]);

  await page.getByRole('button', { name: 'Remove file' }).click();
  await attach(page, 'tests/fixtures/scans/id-card-sideways.jpg');
  await expect(field('Document Number')).toHaveValue('3171000000000001', { timeout: 120_000 });
  expect(modelFiles()).toHaveLength(4);
  expect(requested.filter((url) => !url.replace(/^blob:/, '').startsWith(extension.url('')))).toEqual([]);
  await expect.poll(() => page.workers()).toEqual([]);
});
