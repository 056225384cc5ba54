import { expect, test } from './harness/fixtures';
import { rewriteJson } from './harness/proxy/faults';
import { expectNoSidewaysScroll } from './steps/accessibility';
import { closeMenu, expectCounts, rowAction, rows, toggleColumn, turnTo } from './steps/dashboard';
import { editRows, LIST_CALL, rowNamed } from './steps/document-list';
import { select } from './steps/form';
import { signIn } from './steps/sign-in';
import { expectStatusesInView } from './steps/status-in-view';

test('the real panel shows the four cards and two whole documents without scrolling', async ({ extension, server }) => {
  const panel = await extension.openPanel();
  await signIn(panel, server);
  await expectCounts(panel, [14, 2, 4, 2]);
  expect(await panel.evaluate(() => [innerWidth, innerHeight, scrollY])).toEqual([360, 665, 0]);
  await expect(panel.getByRole('region', { name: 'Summary' })).toBeInViewport({ ratio: 1 });
  await expect(rows(panel).nth(0)).toBeInViewport({ ratio: 1 });
  await expect(rows(panel).nth(1)).toBeInViewport({ ratio: 1 });
});

test('ten columns fit beside the sidebar at 1280 px, and at 768 px the actions stay in view', async ({
  extension,
  server,
}) => {
  const page = await extension.openTab();
  await signIn(page, server);
  await page.getByLabel('Rows per page').selectOption('30');
  await expect(rows(page)).toHaveCount(25);
  await expect(page.getByRole('columnheader')).toHaveText([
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
  const scroller = page.getByRole('table').locator('..');
  const hiddenWidth = () => scroller.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
  expect(await hiddenWidth()).toBe(0);
  const lines = await page
    .getByRole('time')
    .evaluateAll((dates) =>
      dates.map((date) => Math.round(date.clientHeight / Number.parseFloat(getComputedStyle(date).lineHeight))),
    );
  expect(Math.max(...lines)).toBe(2);

  await page.setViewportSize({ width: 768, height: 800 });
  await rows(page).first().getByRole('cell').first().scrollIntoViewIfNeeded();
  expect(await hiddenWidth()).toBeGreaterThan(0);
  await expectNoSidewaysScroll(page);
  for (const left of [0, 100, 1000]) {
    await scroller.evaluate((element, to) => element.scrollTo(to, 0), left);
    await expect(
      rows(page)
        .first()
        .getByRole('button', { name: /^Actions for/ }),
    ).toBeInViewport({ ratio: 1 });
  }
});

for (const language of ['English', 'Bahasa Indonesia']) {
  test(`nothing covers or cuts a status at any width, in a wide font too, in ${language}`, async ({
    extension,
    server,
  }) => {
    const page = await extension.openTab();
    await signIn(page, server);
    await page.getByLabel('Rows per page').selectOption('30');
    await expect(rows(page).filter({ hasText: /\d{16}/ })).not.toHaveCount(0);
    await select(await extension.openOptions(), 'Language').selectOption(language);
    await page.bringToFront();
    await expect(page.locator('html')).toHaveAttribute('lang', language === 'English' ? 'en' : 'id');
    const sidebar = page.getByRole('button', { name: /Toggle sidebar|menu samping/ });

    async function sweep(widths: number[]) {
      for (const width of widths) {
        await page.setViewportSize({ width, height: 800 });
        await expect(page.getByRole('table')).toHaveCount(width < 768 ? 0 : 1);
        await expectStatusesInView(page, 25);
      }
    }

    // Spacing stands in for a wider font than any that is installed.
    for (const spacing of ['normal', '0.12em']) {
      await page.addStyleTag({ content: `* { letter-spacing: ${spacing} }` });
      await sweep([320, 360, 767, 768, 800, 900, 1024, 1280, 1500]);
      await sidebar.click();
      await expect(sidebar).toHaveAttribute('aria-expanded', 'false');
      await sweep([768, 1024, 1280]);
      await sidebar.click();
    }
  });
}

test('the status stays in view as columns are hidden and the row buttons change', async ({ extension, server }) => {
  const page = await extension.openTab('/', { width: 768, height: 800 });
  await signIn(page, server);
  await expectCounts(page, [14, 2, 4, 2]);
  for (const column of ['Verification Status', 'Document Number', 'Issued Date']) {
    await toggleColumn(page, column);
    await expectStatusesInView(page, 10);
  }
  // The last page has no Renew button, so its actions are narrower.
  await turnTo(page, 'Last');
  await expect(rows(page)).toHaveCount(5);
  await expectStatusesInView(page, 5);
  await turnTo(page, 'First');
  await expect(rows(page)).toHaveCount(10);
  await expectStatusesInView(page, 10);
});

test('names of 120 characters never scroll the page sideways', async ({ extension, server, faultProxy }) => {
  const long = { id: 1, name: 'W'.repeat(120) };
  faultProxy.always(
    LIST_CALL,
    editRows((all) => {
      const row = rowNamed(all, 'Police');
      row.master_document = { ...long, category: long };
      Object.assign(row.latest_document, { number: long.name, issuer: long, city: long, expiry_status: long.name });
    }),
  );
  faultProxy.always(
    'GET /api/cdss/get-document-history',
    rewriteJson<{ data: { histories: object[] } }>(({ data }) => {
      for (const version of data.histories) Object.assign(version, { issuer: long, map: { master_document: long } });
    }),
  );
  const page = await extension.openTab('/', { width: 320, height: 665 });
  await signIn(page, server);
  await rows(page)
    .first()
    .getByRole('button', { name: `Actions for ${long.name}` })
    .click();
  await expectNoSidewaysScroll(page);
  await closeMenu(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expectNoSidewaysScroll(page);

  await rowAction(page, long.name, 'History');
  await expect(rows(page, 'Versions')).toContainText(long.name);
  await expectNoSidewaysScroll(page);
  await page.setViewportSize({ width: 320, height: 665 });
  await expectNoSidewaysScroll(page);
});
