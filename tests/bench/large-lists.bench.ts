import type { Page } from '@playwright/test';
import { expect, test } from '../e2e/harness/fixtures';
import { LIST_CALL } from '../e2e/steps/document-list';
import { signIn } from '../e2e/steps/session';
import { select } from '../steps/controls';
import { closeMenu, rows } from '../steps/dashboard';
import { choose, discardForm, openCreateForm } from '../steps/form';
import { citiesNumbering, documentsNumbering } from './instruments/large-lists';
import { LongTasks } from './instruments/long-tasks';
import { untilQuiet } from './instruments/quiet-link';
import { megabytes, RUNS, ratio } from './report/figures';
import { measures, record } from './report/record';

const PASSES = 5;
const ALL_PAGES = 'Page 1 of 50';
const erase = (text: string) => Array.from(text, () => 'Backspace');

test.beforeEach(async ({ extension, server, faultProxy }) => {
  faultProxy.always(LIST_CALL, documentsNumbering(500));
  faultProxy.always('GET /api/common/cities', citiesNumbering(5000));
  const tab = await extension.openTab();
  await signIn(tab, server);
  await untilQuiet(faultProxy);
  await tab.close();
});

/** One pass, in a newly opened panel. */
async function longTasksIn(panel: Page) {
  const button = (name: string) => panel.getByRole('button', { name, exact: true });
  await expect(panel.getByText(ALL_PAGES)).toBeVisible();

  const list = new LongTasks(panel);
  await list.click('search', panel.getByRole('searchbox'));
  await list.press('search', [...'safety']);
  await expect(rows(panel).first()).toContainText('Safety');
  await list.press('search', erase('safety'));
  await list.click('sort', button('View'));
  await list.click('sort', panel.getByRole('menuitem', { name: 'Sort' }));
  for (const name of [/^Document/, /^Document/, /^Expired/, /^Status/]) {
    await list.click('sort', panel.getByRole('menuitem', { name }).first());
  }
  await closeMenu(panel);
  for (const name of ['Next page', 'Next page', 'Last page']) await list.click('page', button(name));
  await expect(panel.getByText('Page 50 of 50')).toBeVisible();

  await openCreateForm(panel);
  await choose(panel, 'Document', 'ECDIS');
  const cities = new LongTasks(panel);
  await cities.click('open', select(panel, 'Issued Place'));
  await cities.press('type', [...'ban', ...erase('ban'), ...'5000']);
  await cities.click('choose', panel.getByRole('option', { name: '5000' }));
  await expect(select(panel, 'Issued Place')).toHaveValue(/ 5000$/);
  await discardForm(panel);
  return { listTasks: list.reading(), selectTasks: cities.reading() };
}

test('long tasks', measures('listTasks', 'selectTasks'), async ({ extension }) => {
  const passes = [];
  while (passes.length < Math.min(PASSES, RUNS)) {
    const panel = await extension.openPanel();
    passes.push(await longTasksIn(panel));
    await panel.close();
  }
  for (const row of ['listTasks', 'selectTasks'] as const) {
    const readings = passes.map((pass) => pass[row]).toSorted((a, b) => a.value - b.value);
    const { value, text } = readings[Math.floor(readings.length / 2)];
    const over = readings.filter((reading) => reading.value > 0).length;
    await record(row, { value, text: `${text}; ${over} of ${readings.length} passes had one` });
  }
});

test('the heap', measures('heap', 'heapGrowth'), async ({ extension, server }) => {
  const [row] = (await (await server.signIn()).list()).dataTableData;
  const panel = await extension.openPanel();
  await expect(panel.getByText(ALL_PAGES)).toBeVisible();
  const screens = [
    { route: '/document/create', content: 'form' },
    { route: '/', content: "section[aria-label='Documents']" },
    { route: `/document/history/${row?.id}`, content: "section[aria-label='Versions']" },
    { route: '/account', content: 'main:not(:has(ul))' },
    { route: '/', content: "section[aria-label='Documents']" },
  ];

  async function heapAfter(routeChanges: number) {
    for (let made = 0; made < routeChanges; made += screens.length) {
      for (const { route, content } of screens) {
        await panel.evaluate((hash) => location.assign(`#${hash}`), route);
        await panel.waitForFunction((selector) => document.querySelector(selector) !== null, content);
      }
    }
    return usedHeap(panel);
  }

  // The first visits load and compile each screen's code, which is no leak.
  const before = await heapAfter(20);
  const after = await heapAfter(50);
  await record('heap', { value: Math.max(before, after), text: megabytes(Math.max(before, after)) });
  await record('heapGrowth', ratio(after, before, megabytes));
});

async function usedHeap(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return usedSize;
}
