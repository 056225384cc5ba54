import { readSheet } from 'read-excel-file/universal';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { CREW_WITHOUT_DOCUMENTS } from '../server/crew';
import { link } from './harness/link';
import { server } from './harness/server';
import { seedSession, signIn } from './harness/session';
import { goTo, openPanel, openTab } from './harness/surfaces';
import { actionsOf, editList, expectSampleCounts, rowNamed, rowOf } from './steps/documents';
import { expectCount, expectHidden, expectTexts, savedBy } from './steps/page';
import {
  button,
  expectAccessibleAndFitting,
  fillForm,
  findRow,
  goBack,
  groupHeadings,
  logOut,
  refresh,
  rows,
  saveAsDraft,
  unsent,
} from './steps/shared';
import { menuItem } from './steps/table';

const expectToDo = (count: number) => expectTexts(groupHeadings().first(), [`To do · ${count}`]);

async function choose(name: string, action: string) {
  await actionsOf(name).click();
  await menuItem(action).click();
}

test('the address narrows the list to what needs doing, and a draft leaves it as soon as it is on its way', async () => {
  await seedSession();
  await openPanel('/?status=needs-you');
  await expectTexts(groupHeadings(), ['To do · 9']);
  await choose('Bridge', 'History');
  await goBack();
  await expectCount(rows(), 9);
  await expectAccessibleAndFitting();

  link.goDown();
  await choose('Bridge', 'Submit for Review');
  await expectTexts(groupHeadings(), ['To do · 8']);
  await expect
    .element(
      rows()
        .last()
        .getByRole('button', { name: /^Actions/ }),
    )
    .toHaveFocus();
  await button('Show all').click();
  await expectTexts(groupHeadings(), ['To do · 8', 'With the office · 3']);
  await expectTexts(unsent(), [/Bridge.*Waiting to be sent/]);
});

test('a renewal that is put away leaves its certificate in the list, counted, and with its own number and date', async () => {
  const api = await server.signIn();
  const [rejected, inForce] = (await api.history((await api.row('Advanced Fire')).id)).toSorted(
    (a, b) => b.version - a.version,
  );
  await seedSession();
  await openTab();
  await expect.element(rowOf('Advanced Fire')).toHaveTextContent(rejected.number);
  await choose('Advanced Fire', 'Put away');
  await expect
    .element(rowOf('Advanced Fire'))
    .toHaveTextContent(new RegExp(`${inForce.number}.*02 January 2027.*VerifiedLess than 2 Weeks7 days leftRenew`));
  await expect.element(actionsOf('Advanced Fire')).toHaveFocus();
  await expectSampleCounts();
  await button('Undo').click();
  await expect.element(rowOf('Advanced Fire')).toHaveTextContent('Pending · rejected');
});

test('a row with nothing in force leaves the list and the exports, until its status changes', async () => {
  await seedSession();
  await openTab();
  await choose('Bridge', 'Put away');
  await expectCount(rowOf('Bridge'), 0);
  await expect
    .element(
      rows()
        .nth(8)
        .getByRole('button', { name: /^Actions/ }),
    )
    .toHaveFocus();
  await expect.element(await findRow('Bridge')).toHaveTextContent('Put away');
  await button('Export').click();
  const sheet = await readSheet(await savedBy(() => menuItem('Spreadsheet (.xlsx)').click()));
  expect(['Bridge', 'Ship Security'].map((name) => String(sheet).includes(name))).toEqual([false, true]);

  await button('Show 1 put away').click();
  await expectTexts(rows(), [/Bridge Resource.*Put away/]);
  editList((list) => {
    rowNamed(list, 'Bridge').latest_document.verification_status = 'Rejected';
  });
  await refresh();
  await expectCount(rows(), 0);
  await button('Show all').click();
  await button('Clear search').click();
  await expect.element(rowOf('Bridge')).toHaveTextContent('rejected');
});

test('a draft that is put away and then saved again comes back', async () => {
  const { id } = (await (await server.signIn()).row('Bridge Resource')).latest_document;
  await seedSession();
  await openPanel();
  await choose('Bridge Resource', 'Put away');
  await expectToDo(8);
  await goTo(`/document/edit/${id}`);
  await fillForm({ number: 'TAKEN-UP' });
  await saveAsDraft();
  await expectToDo(9);
  await expect.element(await findRow('TAKEN-UP')).toHaveTextContent('Draft');
});

test('what is put away stays with its person, through a log out', async () => {
  const draft = await (await server.signIn()).row('Bridge');
  await seedSession();
  await openTab();
  await choose('Bridge', 'Put away');
  await expectToDo(8);

  await logOut();
  editList((list) => list.length === 0 && list.push(draft));
  await signIn({ crew: CREW_WITHOUT_DOCUMENTS });
  await expectToDo(1);
  await expectHidden(page.getByText(/put away/i));
  await logOut();
  await signIn();
  await expectToDo(8);
});
