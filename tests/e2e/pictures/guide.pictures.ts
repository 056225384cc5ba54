import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { addDays, format } from 'date-fns';
import { copySampleScans } from '../../../scripts/sample-scans';
import { field, select } from '../../steps/controls';
import { chooseExport, expectCounts, openViewer } from '../../steps/dashboard';
import { expect, test } from '../harness/fixtures';
import { drop, importEntry } from '../steps/import';
import { signedInTab, signIn } from '../steps/session';
import { attach } from '../steps/uploads';

function take(page: Page, name: string) {
  const style = '[data-sonner-toaster] { display: none } html { scrollbar-width: none }';
  return page.screenshot({ path: `docs/pictures/${name}.png`, animations: 'disabled', style });
}

test('takes the pictures for the README and the crew guide', async ({ extension, server }) => {
  const panel = await extension.openPanel();
  await signIn(panel, server);
  await expectCounts(panel, [14, 2, 4, 2]);

  const screen = await extension.openTab('/readiness', { width: 360, height: 665 });
  await select(screen, 'Rank').selectOption('Third Officer');
  await select(screen, 'Ship Type').selectOption('Oil tanker');
  await field(screen, 'Sign-on Date').fill(format(addDays(new Date(), 60), 'dd/MM/yyyy'));
  await screen.getByRole('button', { name: '9 months' }).click();
  await expect(panel.getByRole('button', { name: /^Joining in/ })).toBeVisible();
  await screen.reload();
  await expect(screen.getByRole('region', { name: 'To do' })).toBeVisible();
  await take(screen, 'readiness');
  await screen.close();

  await take(panel, 'dashboard');
  await chooseExport(panel, 'One PDF (.pdf)');
  await expect(panel.getByRole('dialog').getByRole('textbox')).toBeVisible();
  await take(panel, 'export');
  await panel.getByRole('button', { name: 'Cancel' }).click();

  const popup = await extension.openPopup();
  await expect(popup.getByText(/^Updated/)).toBeVisible();
  await take(popup, 'popup');
  await popup.close();

  await panel.getByRole('button', { name: 'Less than 2 Weeks 4' }).click();
  await panel.getByRole('button', { name: /^Actions for Seafarer Medical/ }).click();
  await expect(panel.getByRole('menu')).toHaveCSS('opacity', '1');
  await take(panel, 'actions');

  const viewer = await extension.openTab('/', { width: 360, height: 665 });
  await openViewer(viewer, 'Seafarer Medical');
  await expect(viewer.getByRole('img', { name: 'Page 1 of 1' })).toBeVisible();
  await expect(viewer.getByText('Opens with no link')).toBeVisible();
  await take(viewer, 'viewer');
  await viewer.close();

  const reading = await extension.openTab('/document/create?form=another', { width: 360, height: 665 });
  await attach(reading, 'tests/fixtures/scans/seamans-book-sideways.jpg');
  await expect(reading.getByRole('img', { name: 'That part of the scan' })).toHaveCount(6);
  await field(reading, 'Issued Date').evaluate((input) => input.scrollIntoView({ block: 'center' }));
  await reading.evaluate(() => scrollBy(0, 85));
  await take(reading, 'reading');
});

test('takes the picture of the import list', async ({ extension, server, tempDir }) => {
  const page = await signedInTab(extension, server, { route: '/import', size: { width: 360, height: 665 } });
  await expect(page.getByRole('button', { name: 'Choose files' })).toBeVisible();
  await copySampleScans(join(tempDir, 'scans'));
  await drop(page, join(tempDir, 'scans'));
  await expect(importEntry(page, "Seaman's Book")).toBeVisible({ timeout: 150_000 });
  await expect(page.getByRole('main').locator('img[src]')).toHaveCount(5);
  await take(page, 'import');
});

const OLD_CV = `Ship,Type,Rank,Sign on,Sign off
MT Sinar Fajar,Oil tanker,Second Officer,03/01/2026,05/09/2026
MT Camar Laut,Oil tanker,Third Officer,10/11/2024,20/08/2025
MV Contoh Bahari,Bulk carrier,Third Officer,14/06/2023,28/03/2024`;

test('takes the picture of Sea Service', async ({ extension, server }) => {
  const page = await signedInTab(extension, server, { route: '/sea-service', size: { width: 360, height: 665 } });
  await page.getByRole('button', { name: 'Paste from a CV' }).click();
  await field(page, 'Paste the table here').fill(OLD_CV.replaceAll(',', '\t'));
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Add 3 voyages' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await take(page, 'sea-service');
});
