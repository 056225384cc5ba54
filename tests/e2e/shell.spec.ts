import { expect, test } from './harness/fixtures';
import { answer, dropRequest, rewriteJson } from './harness/proxy/faults';
import { expectAccessible, expectAccessibleAndFitting } from './steps/accessibility';
import { expectCounts, rows, summaryCard } from './steps/dashboard';
import { expectTitle, openUserMenu, signIn } from './steps/sign-in';

const NARROWEST = { width: 320, height: 665 };
const WIDE = { width: 1280, height: 800 };

test('the sidebar collapses, is remembered, and is a sheet when narrow', async ({ extension, server }) => {
  const page = await extension.openTab();
  const toggle = page.getByRole('button', { name: 'Toggle sidebar' });
  const sidebarWidth = () =>
    page.getByRole('complementary').evaluate((sidebar) => sidebar.getBoundingClientRect().width);
  await signIn(page, server);
  await openUserMenu(page);
  await page.getByRole('menuitem', { name: 'Account' }).click();
  await expectTitle(page, 'Account');
  expect(await sidebarWidth()).toBe(256);
  await expectAccessibleAndFitting(page);

  await page.keyboard.press('Control+b');
  await expect.poll(sidebarWidth).toBe(48);
  expect(await page.evaluate(() => document.cookie)).toBe('sidebar_state=false');
  await page.getByRole('link', { name: 'Dashboard' }).hover();
  await expect(page.getByRole('tooltip')).toHaveText('Dashboard');
  await expectAccessible(page);

  await page.setViewportSize(NARROWEST);
  await page.reload();
  const sheet = page.getByRole('dialog', { name: 'Main menu' });
  await toggle.click();
  await expect(sheet).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(sheet).toBeHidden();
  await expect(toggle).toBeFocused();
  await page.keyboard.press('Control+b');
  await sheet.getByRole('link', { name: 'Dashboard' }).click();
  await expectTitle(page, 'Dashboard');
  await expect(sheet).toBeHidden();

  await toggle.click();
  await page.setViewportSize(WIDE);
  await expect.poll(sidebarWidth).toBe(48);
  await toggle.click();
  await expect.poll(sidebarWidth).toBe(256);
  await page.setViewportSize(NARROWEST);
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
});

test('signing in leads to the place first asked for, and every place has its title', async ({
  extension,
  server,
  faultProxy,
}) => {
  const page = await extension.openTab('/account');
  const go = (route: string) => page.goto(extension.url(`sidepanel.html#${route}`));
  await signIn(page, server);
  await expectTitle(page, 'Account');
  await expect(page.getByRole('button', { name: 'Open in a tab' })).toBeHidden();

  const held = faultProxy.hold(/get-document-history\?id=999999/, 'before forwarding');
  await go('/document/history/999999');
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
  held.release();
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeHidden();

  for (const [route, header, tab = header] of [
    ['/document/history/1', 'History'],
    ['/dashboard', 'Dashboard'],
    ['/document/create', 'Create Document', 'Create | Document'],
    ['/document/edit/1', 'Edit Document'],
    ['/document/renewal/1', 'Renewal Document'],
  ] as const) {
    await go(route);
    await expectTitle(page, header);
    await expect(page).toHaveTitle(tab);
  }
  for (const route of ['/no/such/place', '/otp/request', '/otp/validation']) {
    await go(route);
    await expect(page).toHaveURL(/#\/$/);
    await expectTitle(page, 'Dashboard');
  }
});

test('the account shows a long name whole, markup as text, and a stand-in for what is missing', async ({
  extension,
  server,
  faultProxy,
}) => {
  const name = `<b>Budi</b> ${'W'.repeat(108)}`;
  const userIs = (data: object) =>
    faultProxy.always(
      'GET /api/user',
      rewriteJson((body: object) => Object.assign(body, { data })),
    );
  const longName = userIs({ full_name: name, email: `${'w'.repeat(107)}@crew.example`, phone_number: '+62 800' });
  const page = await extension.openTab('/account', NARROWEST);
  const field = (label: string) => page.getByRole('textbox', { name: label, exact: true });
  await signIn(page, server);
  await expect(field('Name')).toHaveValue(name);
  await expect(field('Name')).not.toBeEditable();
  await expect(field('Phone')).toHaveValue('+62 800');
  const hiddenPixels = await field('Name').evaluate((box) => [
    box.scrollWidth - box.clientWidth,
    box.scrollHeight - box.clientHeight,
  ]);
  expect(hiddenPixels).toEqual([0, 0]);
  await expectAccessibleAndFitting(page);
  await openUserMenu(page);
  await expect(page.getByRole('dialog')).toContainText(name);
  await expectAccessibleAndFitting(page);

  longName.remove();
  userIs({ name: null, email: '' });
  await page.getByRole('menuitem', { name: 'Log out' }).click();
  await signIn(page, server);
  await openUserMenu(page);
  await page.getByRole('menuitem', { name: 'Account' }).click();
  await expect(field('Name')).toHaveValue('Unknown User');
  await expect(field('Email')).toHaveValue('No email available');
  await expect(field('Phone')).toHaveValue('No phone available');
});

test('a popup card opens the panel filtered, and the panel opens the same in a tab', async ({ extension, server }) => {
  const first = await extension.openPanel();
  await signIn(first, server);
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

  const tab = await extension.pageOpenedBy('sidepanel.html', () =>
    panel.getByRole('button', { name: 'Open in a tab' }).click(),
  );
  await expect(tab).toHaveURL(panel.url());
  await expect(rows(tab)).toHaveCount(4);
});

test('the browser knows the shortcut that opens the panel', async ({ extension }) => {
  expect(await extension.evaluate(() => chrome.commands.getAll())).toContainEqual({
    name: 'open-panel',
    description: 'Open my documents',
    shortcut: expect.stringMatching(/^(Alt\+Shift\+|⌥⇧)D$/),
  });
  const worker = await extension.worker();
  expect(await worker.evaluate(() => chrome.commands.onCommand.hasListeners())).toBe(true);
});

test('a screen that cannot load says why, and offers Retry and Go Back', async ({ extension, server, faultProxy }) => {
  const history = /get-document-history\?id=999999/;
  const page = await extension.openTab('/document/history/999999', NARROWEST);
  const alert = page.getByRole('alert');
  await signIn(page, server);
  await expect(alert).toContainText('Document Not Found');
  await expect(alert).toContainText("The document you're looking for doesn't exist or has been removed.");
  await expectAccessibleAndFitting(page);

  for (const [fault, title, text] of [
    [answer({ status: 403 }), 'Unauthorized Access', "You don't have permission to access this document."],
    [answer({ status: 503 }), 'Server Error', 'Something went wrong on our end. Please try again later.'],
    [dropRequest(), 'An unexpected error occurred', 'Network error. Please check your internet connection.'],
  ] as const) {
    faultProxy.once(history, fault);
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(alert).toContainText(title);
    await expect(alert).toContainText(text);
  }
  await page.getByRole('button', { name: 'Go Back' }).click();
  await expectTitle(page, 'Dashboard');
});
