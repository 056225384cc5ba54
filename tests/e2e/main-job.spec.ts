import assert from 'node:assert';
import { readFile } from 'node:fs/promises';
import { toast } from '../steps/controls';
import { expectCounts, findRow, refresh } from '../steps/dashboard';
import { ECDIS, fillForm, openCreateForm, submitForReview } from '../steps/form';
import { expect, test } from './harness/fixtures';
import { signIn } from './steps/session';

// The other tests do without animations.
test.use({ reducedMotion: 'no-preference' });

test('a crew member signs in, sees what is expiring, submits a document and sees it verified', async ({
  extension,
  server,
}) => {
  const signedOutPopup = await extension.openPopup();
  const panel = await extension.pageOpenedBy('sidepanel.html', () =>
    signedOutPopup.getByRole('button', { name: 'Sign in' }).click(),
  );
  await signIn(panel, server);

  // The server counts two under two weeks. Two more are hidden behind a waiting and a rejected renewal.
  await expectCounts(panel, [14, 2, 4, 2]);
  await expect
    .poll(() => extension.badge())
    .toEqual({
      text: '8',
      color: '#c92a2a',
      title: 'Crew Document Self Service\nExpired: 2\nLess than 2 Weeks: 4\nLess than 1 Month: 2\nTo do: 9',
    });
  const popup = await extension.openPopup();
  await expectCounts(popup, [14, 2, 4, 2]);
  await expect(popup.getByText('Updated just now')).toBeVisible();
  await popup.close();

  await openCreateForm(panel);
  await fillForm(panel, ECDIS);
  await submitForReview(panel);
  await expect(toast(panel, 'Document sent to reviewer successfully')).toBeVisible();
  const row = await findRow(panel, ECDIS.number);
  await expect(row).toContainText('Waiting for verification');
  await expect(row).toContainText('Pending');
  await expect(row).toContainText('01 March 2039');

  const api = await server.signIn();
  const saved = (await api.list()).dataTableData.find(({ latest_document }) => latest_document.number === ECDIS.number);
  assert(saved);
  expect(await api.fileBytes(saved.latest_document.id)).toEqual(await readFile(ECDIS.file));

  expect(await server.review()).toContain(ECDIS.number);
  await server.review('verify', saved.latest_document.id);
  await refresh(panel);
  await expect(row).toContainText('Verified');
  await expect(row).toContainText('Active');
  await expectCounts(await extension.openPopup(), [15, 2, 4, 2]);
});
