import { expect } from 'vitest';
import { page } from 'vitest/browser';
import { button } from './page';

export const section = (name: string) => page.getByRole('region', { name, exact: true });
export const namesIn = (name: string) => section(name).getByRole('heading', { level: 3 });
export const finding = (name: string) => page.getByRole('listitem').filter({ hasText: name });
export const settingsOf = (name: string) => button(`Contract settings for ${name}`);

/** On the dashboard or in the popup, and on one line. */
export async function expectVerdictLine(text: string) {
  const range = document.createRange();
  range.selectNodeContents(await button(text).getByText(text).findElement());
  expect(range.getClientRects(), `lines that "${text}" takes`).toHaveLength(1);
}
