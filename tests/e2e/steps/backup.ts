import { expect, type Page } from '@playwright/test';
import { PASSPHRASE } from '../../steps/backup-passphrase';
import { savedBy } from './downloads';

/** Scrypt alone takes seconds on a busy machine. */
export const UNLOCKING = { timeout: 60_000 };

export const dialogButton = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

/** From Preferences. */
export async function typeNewPassphrase(page: Page) {
  await page.getByRole('button', { name: 'Back up' }).click();
  await page.getByLabel('Passphrase', { exact: true }).fill(PASSPHRASE);
  await page.getByLabel('Passphrase again').fill(PASSPHRASE);
}

/** From Preferences. Gives the file's name and bytes. */
export async function backUp(page: Page) {
  await typeNewPassphrase(page);
  const saved = await savedBy(page, async () => {
    await dialogButton(page, 'Back up').click();
    await expect(dialogButton(page, 'Done')).toBeVisible(UNLOCKING);
  });
  await dialogButton(page, 'Done').click();
  return saved;
}

/** From Preferences. Leaves the outcome on the screen. */
export async function restoreBackup(page: Page, { name, bytes }: { name: string; bytes: Buffer }) {
  await page.getByLabel('Backup file').setInputFiles({ name, mimeType: 'application/octet-stream', buffer: bytes });
  await page.getByLabel('Passphrase', { exact: true }).fill(PASSPHRASE);
  await dialogButton(page, 'Open').click();
  await dialogButton(page, 'Restore').click(UNLOCKING);
  await expect(dialogButton(page, 'Close')).toBeVisible(UNLOCKING);
}
