import { beforeEach, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { ROUTES } from '@/lib/navigation/routes';
import { panelRouteItem } from '@/lib/navigation/stored';
import { seedSession } from './harness/session';
import { currentRoute, openPanel, openTab } from './harness/surfaces';
import { actionsOf } from './steps/documents';
import { expectCount, expectHidden, expectVisible } from './steps/page';
import { signInOnScreen } from './steps/sent-code';
import { button, dragByPointer, goBack, logOut, openCreateForm, rowAction, rows, summaryCard } from './steps/shared';
import { cardToggle, expectFirstRows, menuItem, rowNames, sortBy, turnTo } from './steps/table';

const searchBox = () => page.getByRole('searchbox');

beforeEach(async () => {
  await seedSession();
});

test('Back finds the search and the filter, which the browser was never told of', async () => {
  await openPanel();
  await searchBox().fill('seaman');
  await summaryCard('Expired').click();
  await expect.element(summaryCard('Expired')).toHaveAttribute('aria-pressed', 'true');
  await expectCount(rows(), 1);
  for (const goAndReturn of [
    () =>
      actionsOf('Seaman')
        .click()
        .then(() => menuItem('History').click())
        .then(goBack),
    () => openCreateForm().then(goBack),
    () =>
      openCreateForm()
        .then(() => expectHidden(searchBox()))
        .then(() => history.back()),
  ]) {
    await goAndReturn();
    await expect.element(searchBox()).toHaveValue('seaman');
    await expectCount(rows(), 1);
    expect(currentRoute()).toContain('?status=expired');
    expect(location.href + JSON.stringify(history.state)).not.toContain('seaman');
  }
});

test('Back finds the sort, the page and the open cards', async () => {
  await openPanel();
  await sortBy('Document Name');
  await expectFirstRows(['Advanced Fire', 'Basic Oil']);
  await turnTo('Next');
  await expectVisible(page.getByText('Page 2 of 3'));
  const shown = rowNames();
  await cardToggle().first().click();
  await openCreateForm();
  await goBack();
  await expectVisible(page.getByText('Page 2 of 3'));
  expect(rowNames()).toEqual(shown);
  await expect.element(cardToggle().first()).toHaveAttribute('aria-expanded', 'true');
});

test('a count in the popup shows all of its documents, whatever was searched for', async () => {
  await openPanel();
  for (const _ of ['from the whole list', 'from that same count']) {
    await searchBox().fill('passport');
    await panelRouteItem.write({ route: ROUTES.filtered('expired'), windowId: 1 });
    await expect.element(searchBox()).toHaveValue('');
    await expectCount(rows(), 2);
  }
});

test('a search ends with the session', async () => {
  await openPanel();
  await rowAction('Passport', 'History');
  await expectHidden(searchBox());
  await logOut();
  await signInOnScreen();
  await openCreateForm();
  await goBack();
  await expect.element(searchBox()).toHaveValue('');
});

test('clearing a sort, even by a double click, returns to the dragged order', async () => {
  await openTab();
  await expectCount(rows(), 10);
  await dragByPointer('Police', 'Seaman');
  await expectVisible(button('Reset order'));
  const dragged = rowNames();
  await sortBy('Document Name');
  await expectFirstRows(['Advanced']);
  await button('Clear sort').dblClick();
  await expect.poll(rowNames).toEqual(dragged);
  await expectVisible(button('Reset order'));
});
