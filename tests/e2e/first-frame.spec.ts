import type { Page } from '@playwright/test';
import { select } from '../steps/controls';
import { expectCounts, refresh, rowAction, rows, summaryCard } from '../steps/dashboard';
import { expectTitle, sharedComputerBox } from '../steps/sign-in';
import type { Extension } from './harness/browser/extension';
import { expect, test } from './harness/fixtures';
import { pickListsOf } from './steps/filled-form';
import { queue, scanned } from './steps/outbox';
import { signedInTab, signIn } from './steps/session';

const firstFrame = (page: Page) => page.locator('[data-first-frame]');
const glance = (extension: Extension) => () =>
  extension.evaluate(async () => JSON.stringify((await chrome.storage.session.get('glance')).glance ?? null));

/** The app's first reads wait for the storage lock, so holding it leaves a page at its first frame. */
async function withAppHeld(extension: Extension, open: () => Promise<Page>, steps: (page: Page) => Promise<unknown>) {
  await extension.evaluate(async () => {
    const [held, released] = [Promise.withResolvers(), Promise.withResolvers()];
    Object.assign(self, { release: released.resolve });
    navigator.locks.request('storage', () => {
      held.resolve(null);
      return released.promise;
    });
    await held.promise;
  });
  extension.waitsForApp = false;
  const page = await open().finally(() => Object.assign(extension, { waitsForApp: true }));
  await expect(firstFrame(page)).toBeVisible();
  await steps(page);
  await extension.evaluate(() => self.release());
  return page;
}

/** Every text, icon and control that is drawn, with its place and its style. */
function drawnOn(page: Page) {
  return page.locator('body').evaluate((body) =>
    [...body.querySelectorAll('h1, h2, h3, button, a, input, li, label span, svg, img')].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { color, backgroundColor, font } = getComputedStyle(element);
      const text = element.matches('li') ? '' : element.textContent;
      return [element.tagName, text, x, y, width, height, color, backgroundColor, font].join(' ');
    }),
  );
}

async function expectNoJump(extension: Extension, open: () => Promise<Page>, atLeast: number) {
  let before: string[] = [];
  const page = await withAppHeld(extension, open, async (held) => {
    before = await drawnOn(held);
  });
  await expect(firstFrame(page)).toHaveCount(0);
  const after = await drawnOn(page);
  expect(before.length).toBeGreaterThan(atLeast);
  expect(before.filter((drawn) => !after.includes(drawn))).toEqual([]);
  await page.close();
}

test('nothing that the first frame draws moves or changes when the app takes over', async ({
  extension,
  server,
  faultProxy,
}) => {
  const tab = await signedInTab(extension, server);
  await pickListsOf(tab);
  faultProxy.goDown();
  await queue(tab, scanned('ECDIS', 'UNSENT-1'));
  await refresh(tab);
  await tab.getByRole('link', { name: 'Ready to Sail' }).click();
  await tab.getByRole('button', { name: '6 months' }).click();
  await expect.poll(glance(extension)).toMatch(/Not updated/);
  await expect.poll(glance(extension)).toContain(' in order');
  await expectNoJump(extension, () => extension.openPanel(), 90);
  await expectNoJump(extension, () => extension.openPopup(), 15);

  await tab.getByRole('link', { name: 'Preferences' }).click();
  await select(tab, 'Language').selectOption('id');
  await expect.poll(glance(extension)).toContain('Dasbor');
  const scrolledDown = async () => {
    const page = await extension.openTab('/', { width: 320, height: 665 });
    await firstFrame(page).hover();
    await page.mouse.wheel(0, 120);
    await page.waitForFunction(() => scrollY >= 120);
    return page;
  };
  await expectNoJump(extension, scrolledDown, 90);
});

test('a click on the first frame is not lost', async ({ extension, server }) => {
  await expectCounts(await signedInTab(extension, server), [14, 2, 4, 2]);
  await expect.poll(glance(extension)).toContain('yours ends in');
  const narrowTab = () => extension.openTab('/', { width: 360, height: 665 });

  const filtered = await withAppHeld(extension, narrowTab, (page) => summaryCard(page, 'Expired').click());
  await expect(rows(filtered)).toHaveCount(2);
  await expect(summaryCard(filtered, 'Expired')).toBeFocused();
  await rowAction(filtered, 'Police', 'History');
  await expectTitle(filtered, 'History');

  const searched = await withAppHeld(extension, narrowTab, (page) => page.getByRole('searchbox').fill('paspor'));
  await expect(rows(searched)).toHaveText([/Passport/]);
  const withMenu = await withAppHeld(extension, narrowTab, (page) => page.getByLabel('Actions for Police').click());
  await expect(withMenu.getByRole('menuitem', { name: 'History' })).toBeVisible();

  const renewing = await withAppHeld(extension, narrowTab, (page) =>
    page.getByRole('link', { name: 'Renew' }).first().click(),
  );
  await expectTitle(renewing, 'Renewal Document Form');

  // The app is ready in the middle of this press, which the page ends by itself so that no load can outlast the wait.
  const opened = await withAppHeld(extension, narrowTab, (page) =>
    rows(page)
      .first()
      .getByText('Expired')
      .evaluate((status) => {
        const press = (type: string) => status.dispatchEvent(new PointerEvent(type, { bubbles: true }));
        press('pointerdown');
        new MutationObserver((_changes, observer) => {
          observer.disconnect();
          setTimeout(() => press('pointerup') && status.isConnected && status.click());
        }).observe(document.body, { attributeFilter: ['hidden'], subtree: true });
      }),
  );
  await expect(rows(opened).first()).toContainText('Document Number');

  const panel = await extension.pageOpenedBy('sidepanel.html', () =>
    withAppHeld(
      extension,
      () => extension.openPopup(),
      (popup) => summaryCard(popup, 'Less than 2 Weeks').click(),
    ),
  );
  await expect(rows(panel)).toHaveCount(4);
});

test("what is typed into the popup's first frame is searched for, and Enter is kept", async ({ extension, server }) => {
  await signedInTab(extension, server);
  await expect.poll(glance(extension)).toContain('Find a document number');
  const popup = await withAppHeld(
    extension,
    () => extension.openPopup(),
    async (page) => {
      await expect(page.getByRole('searchbox')).toBeFocused();
      await page.keyboard.type('pa');
    },
  );
  await expect(firstFrame(popup)).toBeHidden();
  await popup.keyboard.type('s');
  await popup.keyboard.press('Enter');
  await expect(popup.getByRole('searchbox')).toHaveValue('pas');
  await expect(popup.getByRole('status')).toHaveText('Number copied: Passport');
  await popup.close();

  const hurried = await withAppHeld(
    extension,
    () => extension.openPopup(),
    (page) => page.keyboard.type('pas\n'),
  );
  await expect(hurried.getByRole('status')).toHaveText('Number copied: Passport');
});

test('a first frame that cannot be drawn does not stop the app', async ({ extension, server }) => {
  await signedInTab(extension, server);
  await expect.poll(glance(extension)).not.toBe('null');
  await extension.evaluate(() => chrome.storage.session.set({ glance: { day: new Date().toDateString() } }));
  await expectCounts(await extension.openPanel(), [14, 2, 4, 2]);
});

test("the first frame keeps room for a shared computer's bar", async ({ extension, server }) => {
  const tab = await extension.openTab();
  await sharedComputerBox(tab).check();
  await signIn(tab, server);
  await expect.poll(glance(extension)).toContain('Fire Fighting');
  const top = (page: Page) => page.locator('header').first().boundingBox();
  let before: Awaited<ReturnType<typeof top>>;
  const panel = await withAppHeld(
    extension,
    () => extension.openPanel(),
    async (held) => {
      before = await top(held);
    },
  );
  await expect(panel.getByText('Signed in as')).toBeVisible();
  await expect(firstFrame(panel)).toHaveCount(0);
  expect((await top(panel)).y).toBe(before.y);
});
