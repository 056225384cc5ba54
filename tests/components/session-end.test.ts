import { describe, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { personalDetailsItem } from '@/lib/cv/stored';
import { askWorker } from '@/lib/messages/ask-worker';
import { planItem } from '@/lib/readiness/stored';
import { CREW_WITHOUT_DOCUMENTS } from '../server/crew';
import { ECDIS, STORE } from '../steps/form';
import { settle } from './harness/activity';
import { answer, link } from './harness/link';
import { currentOwner, seedSession, signIn } from './harness/session';
import { currentRoute, openPanel, openPopup, openTab } from './harness/surfaces';
import { LIST_CALL } from './steps/documents';
import { expectHidden, expectVisible } from './steps/page';
import { openFilledForm } from './steps/seeded-form';
import { signInOnScreen } from './steps/sent-code';
import {
  button,
  digit,
  expectAccessibleAndFitting,
  expectTitle,
  field,
  fillForm,
  logOut,
  openUserMenu,
  requestCode,
  rowAction,
  saveAsDraft,
  toast,
  unsent,
} from './steps/shared';
import { menuItem } from './steps/table';

const EXPIRED = 'Session expired. Please log in again.';
const revoked = answer({ status: 401, body: { message: 'Unauthenticated.' } });

async function expire() {
  await settle();
  link.once(LIST_CALL, revoked);
  await askWorker('refreshDocuments', await currentOwner()).catch(() => {});
  await expectVisible(toast(EXPIRED));
  await expectVisible(page.getByRole('main').getByText(EXPIRED));
}

describe('after an expiry', () => {
  test('the same person returns to their screen, and another starts at the dashboard', async () => {
    await seedSession();
    await openPanel('/readiness');
    await expectTitle('Ready to Sail');
    await expire();
    await signInOnScreen();
    await expectTitle('Ready to Sail');
    await expire();
    await signInOnScreen(CREW_WITHOUT_DOCUMENTS);
    await expectTitle('Dashboard');
  });

  test('a form that was being filled in comes back', async () => {
    await seedSession();
    await openFilledForm({ ...ECDIS, file: undefined });
    await expectVisible(field('Document Number'));
    await expire();
    await signInOnScreen();
    await expect.element(field('Document Number')).toHaveValue(ECDIS.number);
  });

  const fillAfter = (name, action, entries) => async () => {
    await openPanel();
    await rowAction(name, action);
    await fillForm(entries);
  };
  const { category, document, ...details } = ECDIS;

  test.each([
    ['a new document', () => openFilledForm(ECDIS)],
    ['an edit', fillAfter('Bridge Resource', 'Edit', { number: 'BRM-7' })],
    ['a renewal', fillAfter('Seaman', 'Renew', details)],
  ])('at the save of %s, the dashboard shows what became of it', async (_, fill) => {
    await seedSession();
    await fill();
    link.once(STORE, revoked);
    await saveAsDraft();
    await expectVisible(toast(EXPIRED));
    const resent = link.hold(STORE);
    await signInOnScreen();
    expect(currentRoute()).toBe('/');
    await expect.element(unsent()).toHaveTextContent('Being sent');
    resent.release();
    await expectHidden(unsent());
  });

  test('the code screen does not speak of it, also when reopened', async () => {
    await seedSession();
    await openPanel();
    await expire();
    await requestCode();
    await expectVisible(digit(1));
    await expectHidden(toast(EXPIRED));
    await openPanel();
    await expectVisible(digit(1));
    await settle();
    expect(toast(EXPIRED).query()).toBeNull();
  });
});

describe('logging out', () => {
  test('is not announced to the next person, however late the server answers', async () => {
    await seedSession();
    await openPanel();
    const late = link.hold('POST /api/auth/logout', 'after forwarding');
    await logOut();
    await signInOnScreen(CREW_WITHOUT_DOCUMENTS);
    late.release();
    await settle();
    expect(toast('Logged out').query()).toBeNull();
  });

  test('asks before it removes kept files', async () => {
    await seedSession();
    await openPanel();
    await rowAction('Passport', 'Keep offline');
    await settle();
    await openUserMenu();
    await menuItem('Log out').click();
    await expect
      .element(page.getByRole('dialog', { name: 'Log out and remove offline copies?' }))
      .toHaveTextContent('Logging out removes from this computer:1 file kept offline');
    await button('Log out anyway').click();
    await expectVisible(button('Request OTP'));
  });

  async function logOutWithDetails(owner) {
    await personalDetailsItem(owner).write({ address: 'Jalan Contoh 12' });
    await planItem(owner).update((plan) => ({ ...plan, signOn: '2027-02-15' }));
    await openPanel();
    await openUserMenu();
    await menuItem('Log out').click();
  }

  test.each([true, false])('asks whether personal details and the contract stay: %s', async (stay) => {
    const owner = await seedSession();
    await logOutWithDetails(owner);
    const keep = page.getByRole('checkbox', { name: 'Keep your personal details and your contract on this computer' });
    await expect.element(keep).toBeChecked();
    if (stay) await expectAccessibleAndFitting();
    else await keep.click();
    await button(stay ? /^Log out$/ : 'Log out anyway').click();
    await expectVisible(button('Request OTP'));
    expect(await personalDetailsItem(owner).read()).toEqual(stay ? { address: 'Jalan Contoh 12' } : {});
  });

  test('of a shared computer says that they go, and does not offer to keep them', async () => {
    await logOutWithDetails(await signIn({ shared: true }));
    await expect
      .element(page.getByRole('dialog', { name: 'Log out?' }))
      .toHaveTextContent(/only for this session.+your personal details/);
    await expectHidden(page.getByRole('checkbox'));
  });
});

test.each([
  ['shared', true],
  ['personal', false],
])('a %s computer is true about how long it keeps unsent work', async (_, shared) => {
  const expectIfShared = shared ? expectVisible : expectHidden;
  const caution = () => page.getByRole('main').getByText('Keep the browser open');
  await (shared ? signIn({ shared }) : seedSession());
  await openFilledForm(ECDIS);
  await expectVisible(page.getByText(shared ? 'only while the browser stays open' : 'Kept on this computer'));
  link.goDown();
  await saveAsDraft();
  await expectVisible(toast(shared ? 'Keep the browser open' : 'It is saved on this computer'));
  await expectVisible(unsent('ECDIS'));
  await expectIfShared(caution());
  await openPopup();
  await expectVisible(page.getByText('1 not sent yet'));
  await expectIfShared(caution());
  await expectAccessibleAndFitting();
});

test('the welcome tab stops asking for a sign-in once there has been one', async () => {
  await openTab('/welcome');
  await expectVisible(page.getByRole('link', { name: 'Sign in' }));
  await seedSession();
  await expectVisible(page.getByText('You are signed in'));
  await expectHidden(page.getByText('Sign in', { exact: true }));
  await page.getByRole('link', { name: 'Open my documents' }).click();
  await expectTitle('Dashboard');
});
