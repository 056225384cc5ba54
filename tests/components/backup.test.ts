import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { MOST_BYTES } from '@/lib/backup/format';
import { makeBackup } from '@/lib/backup/make-backup';
import { lockedBy, writeLockedZip } from '@/lib/locked-zip/write-zip';
import { keptFiles } from '@/lib/offline/stored';
import { voyages } from '@/lib/sea-service/stored';
import { voyageSchema } from '@/lib/sea-service/voyage';
import { withLock } from '@/lib/storage/locks';
import { PASSPHRASE } from '../steps/backup-passphrase';
import { seedSession } from './harness/session';
import { openPanel } from './harness/surfaces';
import { expectHidden, expectTexts, expectVisible } from './steps/page';
import { button, expectAccessibleAndFitting } from './steps/shared';

const VOYAGE = voyageSchema.parse({
  id: 'v1',
  ship: 'MV Contoh',
  rank: 'Bosun',
  signOn: '2025-01-03',
  signOff: '2025-09-05',
});

const dialog = () => page.getByRole('dialog');
const inDialog = (name: string) => dialog().getByRole('button', { name, exact: true });
const passphrase = () => page.getByLabelText('Passphrase', { exact: true });
const listed = (name: string | RegExp) => dialog().getByRole('list', { name }).getByRole('listitem');
const choose = (content: Blob) => page.getByLabelText('Backup file').upload(new File([content], 'backup.zip.age'));

test('Back up says what it will hold, wants a passphrase twice or shown, and refuses 500 MB at once', async () => {
  const owner = await seedSession();
  await openPanel('/preferences');
  await expectVisible(button('Back up'));
  await expectHidden(page.getByText('You have not made a backup yet.'));
  await voyages(owner).entry('v1').write(VOYAGE);
  await expectVisible(page.getByText('You have not made a backup yet.'));
  const file = { key: 'large', name: 'large.pdf', type: 'application/pdf', size: MOST_BYTES + 1 };
  await keptFiles(owner).entry('version:1').write({ versionId: '1', file });

  await button('Back up').click();
  await expectTexts(listed('The backup will hold'), ['1 voyage']);
  const withKept = dialog().getByRole('checkbox', { name: 'Include 1 kept file (500.1 MB)' });
  await withKept.click();
  await expect.element(dialog().getByRole('alert')).toHaveTextContent('at most 500 MB. Leave out the kept files.');
  await expect.element(inDialog('Back up')).toBeDisabled();
  await withKept.click();

  await passphrase().fill('short');
  await inDialog('Back up').click();
  await expect.element(passphrase()).toHaveAccessibleDescription(/Use at least 10 characters/);
  await passphrase().fill(PASSPHRASE);
  await inDialog('Back up').click();
  await expect.element(page.getByLabelText('Passphrase again')).toHaveAccessibleDescription(/not the same/);
  await expectAccessibleAndFitting();

  await inDialog('Show the passphrase').click();
  // The backup waits for this lock, so it cannot finish before the click.
  await withLock('outbox-change', async () => {
    await inDialog('Back up').click();
    await expect.element(dialog().getByRole('status')).toHaveTextContent('Locking the backup…');
    await inDialog('Cancel').click();
  });
  await expect.element(button('Back up')).toHaveFocus();
  await expectVisible(page.getByText('You have not made a backup yet.'));
});

test('a chosen backup asks for its passphrase, shows what it holds, and is restored', async () => {
  const owner = await seedSession();
  const voyage = voyages(owner).entry('v1');
  await voyage.write(VOYAGE);
  const encrypter = lockedBy(PASSPHRASE);
  encrypter.setScryptWorkFactor(2);
  const { file } = await makeBackup(owner, {
    withKept: true,
    onProgress() {},
    startZip: () => writeLockedZip(encrypter),
  });
  await voyage.remove();
  await openPanel('/preferences');

  await choose(new Blob(['%PDF-1.7']));
  await expect.element(dialog().getByRole('alert')).toHaveTextContent(/not a backup.*Nothing was changed/);
  await inDialog('Close').click();

  await choose(file);
  await passphrase().fill('another passphrase');
  await inDialog('Open').click();
  await expect.element(passphrase()).toHaveAccessibleDescription(/does not open the backup/);
  await passphrase().fill(PASSPHRASE);
  await inDialog('Open').click();
  await expectTexts(listed('This backup of 26 December 2026 holds'), ['1 voyage']);
  expect(await voyage.read()).toBeNull();

  await inDialog('Restore').click();
  await expectTexts(listed('Added'), ['1 voyage']);
  expect(await voyage.read()).toEqual(VOYAGE);
  await expectAccessibleAndFitting();
  await inDialog('Close').click();
  await expectVisible(page.getByText('Last backup: 26 December 2026.'));
  await voyage.write({ ...VOYAGE, flag: 'Panama' });
  await expectVisible(page.getByText('There are changes since the last backup, on 26 December 2026.'));
});
