import { expect, type Page } from '@playwright/test';
import { button } from './controls';

export const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export const namesIn = (page: Page, name: string) => section(page, name).getByRole('heading', { level: 3 });

export const finding = (page: Page, name: string) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: name });

/** The names of the rows whose status says this. */
export const namesWith = (page: Page, phrase: string) => finding(page, phrase).getByRole('heading', { level: 3 });

export const openFinding = (page: Page, name: string) =>
  finding(page, name)
    .getByRole('button', { name: /^Details/ })
    .click();

export const settingsOf = (page: Page, name: string) => button(page, `Contract settings for ${name}`);

/** On the dashboard or in the popup, and on one line. */
export async function expectVerdictLine(page: Page, text: string) {
  const lines = await page
    .getByRole('button', { name: text })
    .getByText(text)
    .evaluate((words) => {
      const range = document.createRange();
      range.selectNodeContents(words);
      return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
    });
  expect(lines, `lines that "${text}" takes`).toBe(1);
}
