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
  'file sniffing': 'application/x-7z',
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
  await attach(page, upload('SCAN.PDF'));
  await expect.poll(() => librariesIn(page)).toEqual(Object.keys(TELLTALES));
});
