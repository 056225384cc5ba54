import { expect } from 'vitest';
import { button } from './page';

/** On the dashboard or in the popup, and on one line. */
export async function expectVerdictLine(text: string) {
  const range = document.createRange();
  range.selectNodeContents(await button(text).getByText(text).findElement());
  expect(range.getClientRects(), `lines that "${text}" takes`).toHaveLength(1);
}
