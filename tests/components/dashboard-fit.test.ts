import { expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import { NARROWEST, TAB_SIZE } from '../steps/sizes';
import { resize, setLanguage } from './harness/device';
import { link, rewriteJson } from './harness/link';
import { seedSession } from './harness/session';
import { goTo, openPanel, openTab } from './harness/surfaces';
import { actionsOf, HISTORY_CALL, rowNamed, rowOf, seedEditedList } from './steps/documents';
import { expectCount, expectTexts, expectVisible } from './steps/page';
import {
  button,
  closeMenu,
  expectNoSidewaysScroll,
  expectNothingCutOff,
  rowAction,
  rows,
  toggleColumn,
} from './steps/shared';
import { expectStatusesInView } from './steps/status-in-view';
import { pageSize, turnTo } from './steps/table';

const NARROWEST_TABLE = { width: 768, height: 800 };
const FIREFOX_SIDEBAR = { width: 250, height: 665 };

test('at 1280 px ten rows show with each cell on one line, and at 768 px the actions stay in view', async () => {
  await seedSession();
  await openTab();
  await expect.element(rows().nth(9).getByRole('cell').last()).toBeInViewport({ ratio: 1 });
  await pageSize().selectOptions('30');
  await expectCount(rows(), 25);
  await expectTexts(page.getByRole('columnheader'), [
    'Category',
    'Document Name',
    'Document Number',
    'Issued Date',
    'Expired Date',
    'Issued By',
    'Issued At',
    'Verification Status',
    'Status',
    'Actions',
  ]);
  const scroller = page.getByRole('table').element().parentElement;
  const hiddenWidth = () => scroller.scrollWidth - scroller.clientWidth;
  const heights = (selector) => [...scroller.querySelectorAll(selector)].map(({ clientHeight }) => clientHeight);
  expect(Math.max(...heights('td[data-column]:not([data-column="status"]) > div'))).toBeLessThan(20);
  expect(Math.max(...heights('td[data-column="status"] > div'))).toBe(32);
  const edges = (name) => page.getByRole('columnheader', { name, exact: true }).element().getBoundingClientRect();
  await expect.poll(() => edges('Expired Date').right - edges('Status').left).toBeLessThanOrEqual(0);

  await resize(NARROWEST_TABLE);
  rows().first().getByRole('cell').first().element().scrollIntoView({ block: 'center' });
  await expectNoSidewaysScroll();
  expect(hiddenWidth()).toBeGreaterThan(0);
  for (const left of [0, 100, 1000]) {
    scroller.scrollTo(left, 0);
    await expect.element(actionsOf('Police')).toBeInViewport({ ratio: 1 });
  }
  const statusOf = (name) => rowOf(name).element().querySelector('[data-column="status"]').textContent;
  expect([statusOf('Advanced Fire'), statusOf('Bridge')]).toEqual([
    'Pending · rejectedYours ends in 7 days',
    'Pending · draftNot sent yet',
  ]);
});

test.each([
  { language: 'en', documents: 'Documents', rowsPerPage: 'Rows per page', toggle: 'Toggle sidebar' },
  { language: 'id', documents: 'Dokumen', rowsPerPage: 'Baris per halaman', toggle: 'menu samping' },
])('nothing covers or cuts a status at any width, in a wide font too, in $language', async (words) => {
  const font = document.head.appendChild(document.createElement('style'));
  onTestFinished(() => font.remove());
  setLanguage(words.language);
  await seedSession();
  await openTab();
  await page.getByLabelText(words.rowsPerPage).selectOptions('30');
  await expectCount(rows(words.documents), 25);
  expect(
    rows(words.documents)
      .filter({ hasText: /\d{16}/ })
      .elements(),
  ).not.toHaveLength(0);
  expect(document.documentElement.lang).toBe(words.language);
  const sidebar = button(words.toggle);

  async function sweep(widths: number[]) {
    for (const width of widths) {
      await resize({ width, height: 800 });
      await expectCount(page.getByRole('table'), width < 768 ? 0 : 1);
      await expectStatusesInView(25);
    }
  }

  // Spacing stands in for a wider font than any that is installed.
  for (const spacing of ['normal', '0.12em']) {
    font.textContent = `* { letter-spacing: ${spacing} }`;
    await sweep([320, 360, 767, 768, 800, 900, 1024, 1280, 1500]);
    await sidebar.click();
    await expect.element(sidebar).toHaveAttribute('aria-expanded', 'false');
    await sweep([768, 1024, 1280]);
    await sidebar.click();
  }
});

test("Firefox's narrow sidebar cuts off no count or month, and leaves a status its row's width", async () => {
  setLanguage('id');
  await seedSession();
  await openPanel('/', FIREFOX_SIDEBAR);
  await expectCount(rows('Dokumen'), 10);
  await expectNothingCutOff();
  const status = rows('Dokumen').first().element().querySelector('[data-column="status"]');
  expect(status.clientWidth).toBeGreaterThan(180);
  await goTo('/readiness');
  await expectVisible(button('11 bulan'));
  await expectNothingCutOff();
});

test('the status stays in view as columns are hidden and the row buttons change', async () => {
  await seedSession();
  await openTab('/', NARROWEST_TABLE);
  for (const column of ['Verification Status', 'Document Number', 'Issued Date']) {
    await toggleColumn(column);
    await expectStatusesInView(10);
  }
  // The last page has no Renew button, so its actions are narrower.
  await turnTo('Last');
  await expectCount(rows(), 5);
  await expectStatusesInView(5);
  await turnTo('First');
  await expectCount(rows(), 10);
  await expectStatusesInView(10);
});

test('names of 3,000 characters make no row tall, and never scroll the page sideways', async () => {
  const long = { id: 1, name: 'W'.repeat(3000) };
  link.always(
    HISTORY_CALL,
    rewriteJson(({ data }) => {
      for (const version of data.histories) Object.assign(version, { issuer: long, map: { master_document: long } });
    }),
  );
  await seedEditedList((list) => {
    const row = rowNamed(list, 'Police');
    row.master_document = { ...long, category: long };
    Object.assign(row.latest_document, { number: long.name, issuer: long, city: long, expiry_status: 'W'.repeat(120) });
  });
  await openTab('/', NARROWEST);
  await actionsOf(long.name).click();
  await expectNoSidewaysScroll();
  await closeMenu();
  const height = () => rowOf(long.name).element().clientHeight;
  expect(height()).toBeLessThan(200);
  await resize(TAB_SIZE);
  await expectVisible(page.getByRole('table'));
  expect(height()).toBeLessThan(200);
  await expectNoSidewaysScroll();

  await rowAction('WWWW', 'History');
  await expect.element(rows('Versions')).toHaveTextContent(long.name);
  await expectNoSidewaysScroll();
  await resize(NARROWEST);
  await expectNoSidewaysScroll();
});
