import { readFile } from 'node:fs/promises';
import { findRow, keepOffline, offlineLine, openViewer, rowAction, rows } from '../steps/dashboard';
import { ECDIS, fillForm, openCreateForm, submitForReview } from '../steps/form';
import { expect, test } from './harness/fixtures';
import { answer } from './harness/proxy/faults';
import { listedRow } from './steps/document-list';
import { savedBy } from './steps/downloads';
import { signedInTab } from './steps/session';

const FILE_CALL = /^GET \/files\//;
const URL_CALL = 'GET /api/cdss/get-document-url';

test('nothing is downloaded unasked, and viewed, kept and uploaded files open after a restart with no link', async ({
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
  await openViewer(page, 'Police');
  await expect(page.getByRole('img', { name: 'Page 1 of 1' })).toBeVisible();
  await page.getByRole('button', { name: 'Back' }).click();
  faultProxy.once(FILE_CALL, answer({ status: 200, body: await readFile('server/seed/specimen.png') }));
  await keepOffline(page, 'Passport', 2);
  await openCreateForm(page);
  await fillForm(page, ECDIS);
  await submitForReview(page);
  await expect(offlineLine(page, 3)).toBeVisible();
  expect(faultProxy.requests(FILE_CALL).map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);

  expect(faultProxy.requests(URL_CALL)).toHaveLength(2);

  faultProxy.goDown();
  await extension.restart();
  page = await extension.openTab();
  for (const name of ['Passport', 'Police']) {
    await openViewer(page, name);
    await page.getByRole('button', { name: 'Show' }).click();
    await expect(page.getByRole('dialog', { name }).getByRole('img', { name: 'Page 1 of 1' })).toBeVisible();
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await page.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('button', { name: 'Back' }).click();
  }

  await findRow(page, ECDIS.number);
  await rows(page).getByRole('link', { name: 'ECDIS' }).click();
  await expect(page.getByRole('list', { name: 'Versions' }).getByRole('listitem')).toHaveText(
    /Sent .* answer by .*Opens with no link/,
  );
  await expect(page.getByRole('img', { name: /^Page 1 of/ })).toBeVisible();
  const uploaded = await savedBy(page, () => page.getByRole('button', { name: 'Download' }).click());
  expect(uploaded.bytes).toEqual(await readFile(ECDIS.file));
  await page.getByRole('button', { name: 'Back' }).click();

  const saved = await savedBy(page, () => rowAction(page, 'Police', 'Download'));
  expect(saved.name).toMatch(/^Police Clearance \(SKCK\) - v1 - expires .+\.pdf$/);
  expect(saved.bytes).toEqual(pdf);
  await rowAction(page, 'Police', 'History');
  expect(await savedBy(page, () => page.getByRole('button', { name: 'Download Version 1' }).click())).toEqual(saved);
  await page.getByRole('button', { name: 'Back' }).click();

  await rowAction(page, 'Police', 'Renew');
  expect(await savedBy(page, () => page.getByRole('button', { name: /^Download/ }).click())).toEqual(saved);
  await page.getByRole('button', { name: 'Back' }).click();

  await openViewer(page, 'Seaman');
  await expect(page.getByText('Not on this computer, and there is no link to fetch it.')).toBeVisible();
});
