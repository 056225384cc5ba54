import { expectAccessibleAndFitting } from '../steps/accessibility';
import { expectCounts, rows, summaryCard } from '../steps/dashboard';
import { expect, test } from './harness/fixtures';
import { signedInPanel, signedInTab } from './steps/session';

test('a popup card opens the panel filtered, and the panel opens the same in a tab', async ({ extension, server }) => {
  const first = await signedInPanel(extension, server);
  await expectCounts(first, [14, 2, 4, 2]);
  await first.close();

  const popup = await extension.openPopup();
  await expectCounts(popup, [14, 2, 4, 2]);
  await expectAccessibleAndFitting(popup);
  const panel = await extension.pageOpenedBy('sidepanel.html', () => summaryCard(popup, 'Expired').click());
  await expect(rows(panel)).toHaveCount(2);

  await panel.getByRole('button', { name: 'Toggle sidebar' }).click();
  await summaryCard(await extension.openPopup(), 'Less than 2 Weeks').click();
  await expect(rows(panel)).toHaveCount(4);
  await expect(panel.getByRole('dialog')).toBeHidden();

  await panel.getByRole('button', { name: 'Toggle sidebar' }).click();
  const tab = await extension.pageOpenedBy('sidepanel.html', () =>
    panel.getByRole('button', { name: 'Open in a tab' }).click(),
  );
  await expect(tab).toHaveURL(panel.url());
  await expect(rows(tab)).toHaveCount(4);
});

test('a tab remembers its collapsed sidebar, and offers no other tab', async ({ extension, server }) => {
  const page = await signedInTab(extension, server);
  const toggle = page.getByRole('button', { name: 'Toggle sidebar' });
  await expectCounts(page, [14, 2, 4, 2]);
  await expect(page.getByRole('button', { name: 'Open in a tab' })).toBeHidden();
  await page.keyboard.press('Control+b');
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
  expect(await page.evaluate(() => document.cookie)).toBe('sidebar_state=false');
  await page.reload();
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
});

test('the browser knows the shortcut that opens the panel', async ({ extension }) => {
  expect(await extension.evaluate(() => chrome.commands.getAll())).toContainEqual({
    name: 'open-panel',
    description: 'Open my documents',
    shortcut: expect.stringMatching(/^(Alt\+Shift\+|⌥⇧)O$/),
  });
  const worker = await extension.worker();
  expect(await worker.evaluate(() => chrome.commands.onCommand.hasListeners())).toBe(true);
});
