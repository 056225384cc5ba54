import { describe, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { CREW_WITHOUT_DOCUMENTS } from '../server/crew';
import { LAYOUTS } from '../steps/sizes';
import { server } from './harness/server';
import { seedSession, signIn } from './harness/session';
import { currentRoute, openTab } from './harness/surfaces';
import { editList, expectSampleCounts, rowNamed, seedEditedList } from './steps/documents';
import { expectCount, expectTexts, expectVisible } from './steps/page';
import {
  button,
  chooseView,
  closeMenu,
  columnBox,
  dragByPointer,
  dragHandle,
  groupHeadings,
  logOut,
  rows,
  summaryCard,
  toggleColumn,
} from './steps/shared';
import { expectFirstRows, liftByKeyboard, openCards, pageSize, resetOrder, sortBy, turnTo } from './steps/table';

const MOST_PRESSING = [
  'Police',
  'Seaman',
  'Advanced Fire',
  'Ship Security',
  'Seafarer Medical',
  'Drug',
  'Basic Safety',
];
const SOONEST = ['Police', 'Seaman', 'Seafarer Medical', 'Advanced Fire', 'Drug', 'Survival', 'Basic Safety', 'US C1'];

const firstRow = () => expect.element(rows().first());

async function seamansBookNumber() {
  return (await (await server.signIn()).row('Seaman')).latest_document.number;
}

describe.each(LAYOUTS)('as $layout', ({ layout, size }) => {
  test('the most pressing come first, and a column sorts up, down and off, with no groups and missing dates last', async () => {
    await seedSession();
    await openTab('/', size);
    await expectFirstRows(MOST_PRESSING);
    await firstRow().toHaveTextContent(/Expired ?\d+ days ago/);
    await expectTexts(groupHeadings(), ['To do · 9', 'With the office · 2']);
    await openCards();
    await expect.element(rows().nth(4)).toHaveTextContent('Less than 2 Weeks');
    await expect.element(rows().nth(4)).toHaveTextContent(/\d+ days left/);
    await expectVisible(
      rows()
        .nth(2)
        .getByText(/In force until \d\d \w+ \d{4} · \d days left/),
    );

    await sortBy('Document Name');
    await expectFirstRows(['Advanced Fire', 'Basic Oil', 'Basic Safety', 'Birth']);
    await expectTexts(groupHeadings(), layout === 'cards' ? ['Sorted by Document Name'] : []);
    await sortBy('Document Name');
    await expectFirstRows(['Yellow Fever', 'US C1', 'Typhoid']);
    await sortBy('Document Name');
    await expectFirstRows(MOST_PRESSING);

    await sortBy('Status');
    await expectFirstRows(SOONEST);
    await sortBy('Status');
    await firstRow().toHaveTextContent('Permanent');

    for (const first of [/Police Clearance/, /Advanced Fire|Survival|Bridge|GMDSS|Ship Security/]) {
      await sortBy('Expired Date');
      await firstRow().toHaveTextContent(first);
      await turnTo('Last');
      await expectCount(rows(), 5);
      await openCards();
      await expectTexts(rows(), Array(5).fill(/No expired date/));
    }
  });

  test('pages turn, and a refresh keeps the page, the scroll position and an open menu', async () => {
    await seedSession();
    await openTab('/', size);
    await expectSampleCounts();
    await expectCount(rows(), 10);
    await expect.element(button('Previous page')).toBeDisabled();
    for (const [which, number, count] of [
      ['Last', 3, 5],
      ['Previous', 2, 10],
      ['First', 1, 10],
      ['Next', 2, 10],
    ] as const) {
      await turnTo(which);
      await expectVisible(page.getByText(`Page ${number} of 3`));
      await expectCount(rows(), count);
      await firstRow().toBeInViewport();
      await expect.element(document.querySelector(':focus')).toBeInViewport();
    }

    await openCards();
    editList((list) => {
      rowNamed(list, 'Certificate of Endorsement').latest_document.number = 'NEW-1';
    });
    await rows()
      .last()
      .getByRole('button', { name: /^Actions for/ })
      .click();
    await expectVisible(page.getByRole('menu'));
    const scrolled = scrollY;
    expect(scrolled).toBeGreaterThan(0);
    // A real click would close the menu.
    button('Refresh').element().click();
    await expectVisible(page.getByText('NEW-1'));
    await expectVisible(page.getByRole('menu'));
    await expectVisible(page.getByText('Page 2 of 3'));
    expect(scrollY).toBe(scrolled);
    await closeMenu();

    await expectTexts(pageSize().getByRole('option'), ['10', '20', '30', '40', '50']);
    await pageSize().selectOptions('20');
    await expectVisible(page.getByText('Page 1 of 2'));
    await expectCount(rows(), 20);
  });

  test('rows are dragged by pointer and keyboard, and order, columns and page size stay with their person', async () => {
    const number = await seamansBookNumber();
    await seedSession();
    await openTab('/', size);
    await expectFirstRows(MOST_PRESSING);
    await expectCount(dragHandle(), 0);
    await dragByPointer('Seaman', 'Police');
    await expectFirstRows(['Seaman', 'Police', 'Advanced Fire']);
    await expect.element(rows().first().getByRole('link').first()).toBeInViewport({ ratio: 1 });

    await liftByKeyboard('Seaman', 2);
    await userEvent.keyboard('{Escape}');
    await expectCount(page.getByText('is back in its place.'), 1);
    await expectFirstRows(['Seaman', 'Police', 'Advanced Fire']);
    await liftByKeyboard('Police', 4);
    await userEvent.keyboard(' ');
    const dragged = ['Seaman', 'Advanced Fire', 'Ship Security', 'Police', 'Seafarer Medical'];
    await expectFirstRows(dragged);
    await expect.element(dragHandle('Police')).toHaveFocus();
    await button('Done').click();
    await expectCount(dragHandle(), 0);

    await openCards();
    await firstRow().toHaveTextContent(number);
    await chooseView('Customize Columns');
    await expectCount(page.getByRole('menuitemcheckbox'), 9);
    await expect.element(columnBox('Category')).toBeDisabled();
    await expect.element(columnBox('Document Name')).toHaveFocus();
    await userEvent.keyboard('{ArrowDown} ');
    await firstRow().not.toHaveTextContent(number);
    await closeMenu();
    await firstRow().toHaveTextContent('KSOP Surabaya');
    await toggleColumn('Issued By');
    await firstRow().not.toHaveTextContent('KSOP Surabaya');
    await pageSize().selectOptions('30');

    await logOut();
    // An empty list has no controls to look at.
    const passport = await (await server.signIn()).row('Passport');
    editList((list) => list.length === 0 && list.push(passport));
    await signIn({ crew: CREW_WITHOUT_DOCUMENTS });
    await expectCount(rows(), 1);
    await expect.element(pageSize()).toHaveValue('10');
    await chooseView('Customize Columns');
    await expect.element(columnBox('Issued By')).toBeChecked();
    await closeMenu();

    await logOut();
    await signIn();
    await expectCount(rows(), 25);
    await openTab('/', size);
    await expectFirstRows(dragged);
    await openCards();
    await firstRow().not.toHaveTextContent('KSOP Surabaya');
    await toggleColumn('Issued By');
    await firstRow().toHaveTextContent('KSOP Surabaya');
    await resetOrder();
    await expectFirstRows(MOST_PRESSING);
  });

  test('a card filters through the URL, and search ignores case and accents and stays out of it', async () => {
    await seedEditedList((list) => {
      rowNamed(list, 'Drug').latest_document.city = { id: 1, name: 'São Tomé' };
      rowNamed(list, 'Seaman').latest_document.number = 'DOC/102/03';
    });
    await openTab('/', size);
    await turnTo('Next');
    await summaryCard('Active').click();
    await expectVisible(page.getByText('Page 1 of 2'));
    await summaryCard('Less than 2 Weeks').click();
    await expect.poll(currentRoute).toBe('/?status=twoWeeks');
    await openTab(currentRoute(), size);
    await expect.element(summaryCard('Less than 2 Weeks')).toHaveAttribute('aria-pressed', 'true');
    await expectTexts(rows(), [/Advanced Fire/, /Seafarer Medical/, /Drug/, /Survival/]);

    const search = page.getByRole('searchbox');
    await search.fill('passport');
    await expectVisible(page.getByText('No results found.'));
    expect(currentRoute()).toBe('/?status=twoWeeks');
    await button('Show all').click();
    await expectTexts(rows(), [/Passport/]);

    for (const [typed, found] of [
      ['sao TOME', /Drug and Alcohol/],
      ['PÓLICE', /Police Clearance/],
      ['doc/102/03', /Seaman's Book/],
      ['embassy', /US C1\/D Visa/],
      ['paspor', /Passport/],
      ['coc', /Competency ANT III/],
      ['mcu', /Seafarer Medical/],
      ['ANT-3', /Competency ANT III/],
      ['syahbandar', /Seaman's Book/],
      ['travel imigrasi', /Passport/],
      ['vaksin kuning', /Yellow Fever/],
      ['draft', /Bridge Resource/],
      ['rejected security', /Ship Security Officer/],
    ] as const) {
      await search.fill(typed);
      await expectTexts(rows(), [found]);
    }
    expect(currentRoute()).toBe('/');
    await button('Clear search').click();
    await expectCount(rows(), 10);
    await expect.element(search).toHaveFocus();
  });
});
