import { expect, type Page } from '@playwright/test';
import { expectNoSidewaysScroll } from './accessibility';

/** Both ends of every line of each row's status are uppermost on the screen, however far the table is scrolled. */
export async function expectStatusesInView(page: Page, rowCount: number) {
  await expectNoSidewaysScroll(page);
  const found = await page.evaluate(() => {
    const statuses = [...document.querySelectorAll('[data-column="status"]')];
    const scroller = document.querySelector('table')?.parentElement;

    function isWhole(text: Node) {
      const range = document.createRange();
      range.selectNode(text);
      return [...range.getClientRects()].every(({ left, right, top, height }) =>
        [left + 1, right - 1].every((x) => document.elementFromPoint(x, top + height / 2) === text.parentElement),
      );
    }

    function textsOf(status: Element) {
      const shown = [...status.querySelectorAll('span:not(.mantine-VisuallyHidden-root)')];
      return shown.flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text));
    }

    const hidden = [0, 0.5, 1].flatMap((share) => {
      scroller?.scrollTo(share * (scroller.scrollWidth - scroller.clientWidth), 0);
      return statuses.flatMap((status) => {
        // Not scrollIntoView, which would also scroll the table sideways.
        scrollBy(0, (status.closest('tr, li')?.getBoundingClientRect().top ?? 0) - 100);
        return textsOf(status).flatMap((text) => (isWhole(text) ? [] : [text.data]));
      });
    });
    scroller?.scrollTo(0, 0);
    return { rows: statuses.filter((status) => textsOf(status).length > 0).length, hidden };
  });
  expect(found, `statuses at ${page.viewportSize()?.width} px`).toEqual({ rows: rowCount, hidden: [] });
}
