import { describe, expect, test } from 'vitest';
import { type Locator, page } from 'vitest/browser';
import { outbox } from '@/lib/outbox/stored';
import { CREW_WITHOUT_DOCUMENTS } from '../server/crew';
import { LAYOUTS } from '../steps/sizes';
import { fakeBrowser } from './harness/fake-browser';
import { answer, link } from './harness/link';
import { currentOwner, seedSession, signIn, startSignIn } from './harness/session';
import { openPanel, openTab } from './harness/surfaces';
import { actionsOf, expectSampleCounts, LIST_CALL, rowNamed, rowOf, seedEditedList, summary } from './steps/documents';
import { expectCount, expectHidden, expectTexts, expectVisible } from './steps/page';
import {
  button,
  closeMenu,
  confirmDiscard,
  createLink,
  expectAccessible,
  refresh,
  rowAction,
  rows,
  summaryCard,
  unsent,
  unsentAction,
} from './steps/shared';
import { openCards, pageSize } from './steps/table';

const MARKUP = '<img src=x onerror=alert(1)><b>Visa</b>';
const PARTS = ['category', 'document name', 'document number', 'issued date', 'expired date', 'issued by', 'issued at'];

const inside = (parent: Locator, selector: string) =>
  parent.elements().flatMap((element) => [...element.querySelectorAll(selector)]);

describe.each(LAYOUTS)('as $layout', ({ layout, size }) => {
  test('skeletons give way to an error, Try Again loads the list, and a stalled server never hides it again', async () => {
    link.hold(LIST_CALL);
    await startSignIn();
    await openTab('/', size);
    await expect.poll(() => inside(summary(), '.mantine-Skeleton-root')).toHaveLength(4);
    await expect.poll(() => inside(page.getByRole('status'), '.mantine-Skeleton-root')).toHaveLength(5);
    await expectAccessible();

    link.goDown();
    const alert = page.getByRole('alert').filter({ hasText: 'Error Loading Data' });
    await expect.element(alert).toHaveTextContent('Network error. Please check your internet connection.');
    const damaged = outbox(await currentOwner()).entry('a').key;
    await fakeBrowser.storage.local.set({ [damaged]: 'damaged' });
    await expectVisible(unsent('Damaged item'));
    await expectAccessible();
    await unsentAction('Damaged item', 'Discard');
    await confirmDiscard();
    await expectHidden(unsent());
    link.comeBack();
    const broken = link.always(LIST_CALL, answer({ status: 500, body: '<h1>Whoops</h1>' }));
    await alert.getByRole('button', { name: 'Try Again' }).click();
    await expect.element(alert).toHaveTextContent('Failed to load data. Please try again.');
    broken.remove();
    await alert.getByRole('button', { name: 'Try Again' }).click();
    await expectSampleCounts();

    link.goDown();
    await refresh();
    await expectVisible(page.getByText(/^Updated .+ · Network error/));
    await expectCount(rows(), 10);
    await expectAccessible();

    // After a failed refresh, opening the dashboard asks the server again.
    link.comeBack();
    const stalled = link.hold(LIST_CALL);
    await openTab('/', size);
    await stalled.reached;
    await expectSampleCounts();
    await expectCount(rows(), 10);
  });

  test('odd rows get placeholders, unknown statuses and markup show as sent, and a bad row hides no other', async () => {
    await seedEditedList((list) => {
      rowNamed(list, 'US C1').master_document.name = MARKUP;
      rowNamed(list, 'Passport').latest_document.expiry_status = 'Under inspection';
      rowNamed(list, 'Drug').latest_document.verification_status = 'On hold';
      Object.assign(rowNamed(list, 'Medical Care'), { master_document: null, latest_document: null });
      list.push('not a row');
    });
    await openTab('/', size);
    await pageSize().selectOptions('30');
    await expectCount(rows(), 25);

    await openCards();
    const bare = rowOf('No document name');
    for (const part of PARTS) {
      await expect.element(bare.getByText(`No ${part}`, { exact: true })).toHaveStyle({ fontStyle: 'italic' });
    }
    await actionsOf('No document name').click();
    await expectTexts(page.getByRole('menuitem'), ['History']);
    await closeMenu();
    await expect.element(rowOf('Passport')).toHaveTextContent('Under inspection');
    await expect.element(rowOf('Drug')).toHaveTextContent('On hold');
    await expect.element(rowOf('Visa')).toHaveTextContent(MARKUP);
    expect(inside(page.getByRole('main'), 'img, b')).toEqual([]);
  });

  test('the dashboard and the history are accessible, with each menu open too', async () => {
    await seedSession();
    await openTab('/', size);
    await summaryCard('Less than 2 Weeks').click();
    await expectCount(rows(), 4);
    await expectAccessible();
    await button('Show all').click();
    for (const name of [layout === 'cards' ? /^View$/ : 'Customize Columns', 'Actions for Basic Safety']) {
      await button(name).click();
      await expectVisible(page.getByRole('menu'));
      await expectAccessible();
      await closeMenu();
      await expect.element(button(name)).toHaveFocus();
    }
    await rowAction('Seaman', 'History');
    await expectCount(rows('Versions'), 3);
    await expectAccessible();
  });
});

test('an empty dashboard is the drop zone, with Create Document and no search or list controls', async () => {
  await signIn({ crew: CREW_WITHOUT_DOCUMENTS });
  await openPanel();
  await expect.element(button('Choose files')).toBeInViewport();
  await expect.element(createLink()).toBeInViewport();
  await expectVisible(page.getByText('No data available.'));
  for (const control of [page.getByRole('searchbox'), button(/^(View|Export)$/), pageSize()])
    await expectHidden(control);
  await expectAccessible();
});
