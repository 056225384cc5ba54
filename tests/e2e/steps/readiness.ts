import { expect, type Page } from '@playwright/test';

/** On the dashboard or in the popup, and on one line. */
export async function expectVerdictLine(page: Page, text: string) {
  const lines = await page
    .getByRole('button', { name: text })
    .getByText(text)
    .evaluate((words) => {
      const range = document.createRange();
      range.selectNodeContents(words);
      return range.getClientRects().length;
    });
  expect(lines, `lines that "${text}" takes`).toBe(1);
}
