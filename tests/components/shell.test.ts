import { expect, test } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { NARROWEST, TAB_SIZE } from '../steps/sizes';
import { resize } from './harness/device';
import { answer, dropRequest, link, rewriteJson } from './harness/link';
import { seedSession, signIn } from './harness/session';
import { currentRoute, goTo, openTab } from './harness/surfaces';
import { expectHidden, expectTexts, expectVisible } from './steps/page';
import { signInOnScreen } from './steps/sent-code';
import { button, expectAccessible, expectAccessibleAndFitting, expectTitle, field, openUserMenu } from './steps/shared';
import { menuItem } from './steps/table';

const UNKNOWN_HISTORY = /get-document-history\?id=999999/;

function userIs(data: object) {
  link.always(
    'GET /api/user',
    rewriteJson((body) => Object.assign(body, { data })),
  );
}

test('the sidebar collapses, is remembered, and is a sheet when narrow', async () => {
  const toggle = button('Toggle sidebar');
  const sidebarWidth = () => page.getByRole('complementary').element().getBoundingClientRect().width;
  const pressShortcut = () => userEvent.keyboard('{Control>}b{/Control}');
  await seedSession();
  await openTab();
  await openUserMenu();
  await menuItem('Account').click();
  await expectTitle('Account Information');
  expect(sidebarWidth()).toBe(256);
  await expectAccessibleAndFitting();

  await pressShortcut();
  await expect.poll(sidebarWidth).toBe(48);
  expect(document.cookie).toBe('sidebar_state=false');
  await page.getByRole('link', { name: 'Dashboard' }).hover();
  await expectTexts(page.getByRole('tooltip'), ['Dashboard']);
  await expectAccessible();

  await openTab('/account', NARROWEST);
  const sheet = page.getByRole('dialog', { name: 'Main menu' });
  await toggle.click();
  await expectVisible(sheet);
  await userEvent.keyboard('{Escape}');
  await expectHidden(sheet);
  await expect.element(toggle).toHaveFocus();
  await pressShortcut();
  await sheet.getByRole('link', { name: 'Dashboard' }).click();
  await expectTitle('Dashboard');
  await expectHidden(sheet);

  await toggle.click();
  await resize(TAB_SIZE);
  await expect.poll(sidebarWidth).toBe(48);
  await toggle.click();
  await expect.poll(sidebarWidth).toBe(256);
  await resize(NARROWEST);
  await expect.element(toggle).toHaveAttribute('aria-expanded', 'false');
});

test('signing in leads to the place first asked for, and every place has its title', async () => {
  await openTab('/account');
  await signInOnScreen();
  await expectTitle('Account Information');
  await expectHidden(button('Open in a tab'));

  const held = link.hold(UNKNOWN_HISTORY);
  await goTo('/document/history/999999');
  await held.reached;
  await expectVisible(page.getByRole('progressbar', { name: 'Loading' }));
  held.release();
  await expectHidden(page.getByRole('progressbar', { name: 'Loading' }));

  for (const [route, header, tab = header] of [
    ['/document/history/1', 'History'],
    ['/dashboard', 'Dashboard'],
    ['/document/create', 'Document Form', 'Create | Document'],
    ['/document/edit/1', 'Edit Document'],
    ['/document/renewal/1', 'Renewal Document'],
  ]) {
    await goTo(route);
    await expectTitle(header);
    await expect.poll(() => document.title).toBe(tab);
  }
  for (const route of ['/no/such/place', '/otp/request', '/otp/validation']) {
    await goTo(route);
    await expect.poll(currentRoute).toBe('/');
    await expectTitle('Dashboard');
  }
});

test('the account shows a long name whole, and markup as text', async () => {
  const name = `<b>Budi</b> ${'W'.repeat(108)}`;
  userIs({ full_name: name, email: `${'w'.repeat(107)}@crew.example`, phone_number: '+62 800' });
  await signIn();
  await openTab('/account', NARROWEST);
  await expect.element(field('Name')).toHaveValue(name);
  await expect.element(field('Name')).toHaveAttribute('readonly');
  await expect.element(field('Phone')).toHaveValue('+62 800');
  await expectAccessibleAndFitting();
  const box = field('Name').element();
  expect([box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight], 'hidden pixels').toEqual([0, 0]);
  await openUserMenu();
  await expect.element(page.getByRole('dialog')).toHaveTextContent(name);
  await expectAccessibleAndFitting();
});

test('the account shows a stand-in for what is missing', async () => {
  userIs({ name: null, email: '' });
  await signIn();
  await openTab('/', NARROWEST);
  await openUserMenu();
  await menuItem('Account').click();
  await expect.element(field('Name')).toHaveValue('Unknown User');
  await expect.element(field('Email')).toHaveValue('No email available');
  await expect.element(field('Phone')).toHaveValue('No phone available');
});

test('a screen that cannot load says why, and offers Retry and Go Back', async () => {
  const alert = page.getByRole('alert');
  await seedSession();
  await openTab('/document/history/999999', NARROWEST);
  await expect.element(alert).toHaveTextContent('Document Not Found');
  await expect.element(alert).toHaveTextContent("The document you're looking for doesn't exist or has been removed.");
  await expectAccessibleAndFitting();

  for (const [fault, title, text] of [
    [answer({ status: 403, body: {} }), 'Unauthorized Access', "You don't have permission to access this document."],
    [answer({ status: 503 }), 'Server Error', 'Something went wrong on our end. Please try again later.'],
    [dropRequest(), 'No Connection', 'Network error. Please check your internet connection.'],
  ] as const) {
    link.once(UNKNOWN_HISTORY, fault);
    await button('Retry').click();
    await expect.element(alert).toHaveTextContent(title);
    await expect.element(alert).toHaveTextContent(text);
  }
  await button('Go Back').click();
  await expectTitle('Dashboard');
});

test('with reduced motion nothing moves while a screen loads', async () => {
  await seedSession();
  link.hold('GET /api/cdss/get-document-form-data');
  await openTab('/document/edit/1');
  await expectVisible(page.getByRole('status', { name: 'Loading' }));
  expect(document.getAnimations()).toEqual([]);
  await commands.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(() => document.getAnimations()).not.toEqual([]);
});

test('a shared computer says on every screen whose session it has, and Log out is beside the name', async () => {
  const bar = page.getByRole('region', { name: 'This is a shared computer' });
  await signIn({ shared: true });
  await openTab('/', NARROWEST);
  await expect.element(bar).toHaveTextContent('Signed in as Budi');
  await goTo('/document/create');
  await expectVisible(button('Back'));
  await expectAccessibleAndFitting();
  await bar.getByRole('button', { name: 'Log out' }).click();
  await expectVisible(button('Request OTP'));
  await expectHidden(bar);
});

test('Back leads to the screen that the user came from, scrolled as it was left', async () => {
  await seedSession();
  await openTab('/readiness', { width: 320, height: 200 });
  await expectVisible(page.getByRole('combobox', { name: 'Rank' }));
  scrollTo(0, 60);
  await goTo('/document/history/101');
  await expectVisible(button('Back'));
  await expectHidden(button('Toggle sidebar'));
  await goTo('/document/create');
  await expectTitle('Document Form');
  await button('Back').click();
  // The address changes before the screen does, and Back acts on the screen that is shown.
  await expectTitle('History');
  expect(currentRoute()).toBe('/document/history/101');
  await button('Back').click();
  await expectTitle('Ready to Sail');
  await expect.poll(() => scrollY).toBe(60);
});
