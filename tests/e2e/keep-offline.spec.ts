import { readFile } from 'node:fs/promises';
import { expect, test } from './harness/fixtures';
import { answer, rewriteJson } from './harness/proxy/faults';
import { expectAccessibleAndFitting } from './steps/accessibility';
import { findRow, keepOffline, keptMarks, offlineAction, rowAction, rows, savedBy } from './steps/dashboard';
import { listedRow } from './steps/document-list';
import { signedInTab } from './steps/sign-in';

const FILE_CALL = /^GET \/files\//;
const URL_CALL = 'GET /api/cdss/get-document-url';
const NARROW = { width: 360, height: 665 };

test('nothing is downloaded unasked, and kept files open and save after a restart with no link', async ({
  extension,
  server,
  faultProxy,
}) => {
  const api = await server.signIn();
  const pdf = await api.fileBytes((await listedRow(api, 'Police')).latest_document.id);
  let page = await signedInTab(extension, server);
  await rowAction(page, 'Police', 'History');
  await expect(rows(page, 'Versions')).toHaveCount(1);
  await page.getByRole('button', { name: 'Back' }).click();
  await keepOffline(page, 'Police');
  faultProxy.once(FILE_CALL, answer({ status: 200, body: await readFile('server/seed/specimen.png') }));
  await keepOffline(page, 'Passport');
  expect(faultProxy.requests(FILE_CALL)).toHaveLength(2);

  faultProxy.goDown();
  await extension.restart();
  page = await extension.openTab();
  for (const name of ['Passport', 'Police']) {
    await rowAction(page, name, 'View');
    await expect(page.getByRole('img', { name: 'Page 1 of 1' })).toBeVisible();
    await page.getByRole('button', { name: 'Back' }).click();
  }

  const saved = await savedBy(page, () => rowAction(page, 'Police', 'Download'));
  expect(saved.name).toMatch(/^Police Clearance \(SKCK\) - v1 - expires .+\.pdf$/);
  expect(saved.bytes).toEqual(pdf);
  await rowAction(page, 'Police', 'History');
  expect(await savedBy(page, () => page.getByRole('button', { name: 'Download Version 1' }).click())).toEqual(saved);
  await page.getByRole('button', { name: 'Back' }).click();

  await rowAction(page, 'Police', 'Renew');
  expect(await savedBy(page, () => page.getByRole('button', { name: /^Download/ }).click())).toEqual(saved);
  await page.getByRole('button', { name: 'Back' }).click();

  await rowAction(page, 'Police', 'Remove offline copy');
  await expect(keptMarks(page)).toHaveCount(0);
  expect(faultProxy.requests(URL_CALL)).toHaveLength(2);
});

test('keeping all can be cancelled, asks for a file host, outlasts a lost link, and is removed at once', async ({
  extension,
  server,
  faultProxy,
}) => {
  const page = await signedInTab(extension, server, { size: NARROW });
  await expect(await findRow(page, 'Advanced Fire')).toContainText('In force until');
  await expect(await findRow(page, 'Survival')).toContainText('In force until');
  await page.getByRole('searchbox').clear();
  const stalled = faultProxy.hold(FILE_CALL, 'before forwarding');
  await offlineAction(page, 'Keep all offline (22 files to download)');
  await stalled.reached;
  const progress = page.getByRole('status').filter({ hasText: 'Keeping file 1 of 22' });
  await expect(progress).toContainText('Police Clearance');
  await expectAccessibleAndFitting(page);
  await progress.getByRole('button', { name: 'Cancel' }).click();
  await expect(progress).toBeHidden();
  stalled.release();

  faultProxy.always(
    URL_CALL,
    rewriteJson<{ data: { url: string } }>(({ data }) => {
      data.url = data.url.replace('127.0.0.1', 'localhost');
    }),
  );
  await offlineAction(page, 'Keep all offline (22 files to download)');
  const stopped = page.getByRole('status').filter({ hasText: 'Stopped with 22 files still to keep' });
  await expect(stopped).toContainText(`not allowed this extension to reach http://localhost:${faultProxy.port}`);
  await expectAccessibleAndFitting(page);
  await extension.grantHost('http://localhost/*');
  faultProxy.goDown();
  await stopped.getByRole('button', { name: 'Allow access' }).click();
  await expect(stopped).toContainText('Network error');
  faultProxy.comeBack();
  await stopped.getByRole('button', { name: 'Retry' }).click();

  await page.getByRole('button', { name: 'Offline files' }).click();
  await expect(page.getByRole('menu')).toContainText(/22 files kept offline, \d+ kB/, { timeout: 30_000 });
  await expectAccessibleAndFitting(page);
  expect(faultProxy.requests(FILE_CALL).filter(({ headers }) => headers.authorization)).toEqual([]);

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByLabel('Rows per page').selectOption('30');
  await expect(keptMarks(page)).toHaveCount(22);
  const scroller = page.getByRole('table').locator('..');
  expect(await scroller.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await page.getByRole('heading', { level: 1 }).click();
  await offlineAction(page, 'Remove all offline copies');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove all' }).click();
  await expect(keptMarks(page)).toHaveCount(0);
});
