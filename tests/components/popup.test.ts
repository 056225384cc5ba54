import { expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { askWorker } from '@/lib/messages/ask-worker';
import { panelRouteItem } from '@/lib/navigation/stored';
import { outbox } from '@/lib/outbox/stored';
import { planItem } from '@/lib/readiness/stored';
import { fakeBrowser } from './harness/fake-browser';
import { link } from './harness/link';
import { server } from './harness/server';
import { currentOwner, seedSession, signIn } from './harness/session';
import { openPopup } from './harness/surfaces';
import { rowNamed, seedEditedList } from './steps/documents';
import { expectCount, expectHidden, expectTexts, expectVisible } from './steps/page';
import { button, expectAccessibleAndFitting } from './steps/shared';

const TALLEST_POPUP = 600;

const listed = () => page.getByRole('listitem');
const search = () => page.getByRole('searchbox', { name: 'Find a document number' });

/** A contract, stuck work and a failed refresh. */
async function openFullest() {
  const owner = await currentOwner();
  await planItem(owner).update((plan) => ({ ...plan, signOn: '2027-02-01', signOff: '2027-08-01' }));
  await fakeBrowser.storage[owner.shared ? 'session' : 'local'].set({ [outbox(owner).entry('a').key]: 'damaged' });
  link.goDown();
  await askWorker('refreshDocuments', owner).catch(() => {});
  await openPopup();
  await expectVisible(button('To do · 13'));
  await expectVisible(button(/^Joining in 37 days · \d+ of 25 in order/));
  await expectFitting();
}

async function expectFitting() {
  expect(page.getByRole('main').element().clientHeight).toBeLessThanOrEqual(TALLEST_POPUP);
  await expectAccessibleAndFitting();
}

test('the fullest popup fits, whatever a name holds, and leads to the first things to do', async () => {
  await seedEditedList((list) => {
    rowNamed(list, 'Police').master_document.name = 'Police '.repeat(430);
  });
  await openFullest();
  await expectTexts(listed(), [/^Damaged item/, /^Police.*Expired 40 days ago/, /^Seaman.*Expired 4 days ago/]);
  await expectVisible(page.getByText('With the office · 2'));
  await search().fill('police');
  await expectCount(listed(), 1);
  await expectFitting();

  await search().fill('');
  const close = vi.spyOn(window, 'close').mockReturnValue();
  onTestFinished(() => close.mockRestore());
  await button('Renew').last().click();
  await expect.poll(async () => (await panelRouteItem.read())?.route).toMatch(/^\/document\/renewal\//);
});

test('on a shared computer it counts what there is to do, and names no document', async () => {
  await signIn({ shared: true });
  await openFullest();
  await expectCount(listed(), 0);
  await expectHidden(search());
});

test('typing "pas" and Enter copies the passport\'s number, and a failed copy says so', async () => {
  const { number } = (await (await server.signIn()).row('Passport')).latest_document;
  const writeText = vi.mocked(navigator.clipboard.writeText);
  await seedSession();
  await openPopup();
  await expect.element(search()).toHaveFocus();
  await userEvent.keyboard('pas{Enter}');
  await expectVisible(page.getByText('Number copied: Passport'));
  expect(writeText.mock.calls).toEqual([[number]]);

  writeText.mockRejectedValue(new Error('not allowed'));
  await button(number).click();
  await expectVisible(page.getByText('The number could not be copied.'));
  await search().fill('zzz');
  await expectVisible(page.getByText('No document matches.'));
});
