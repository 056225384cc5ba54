import { expect, type Page } from '@playwright/test';
import { textsCutOff } from '../../layout/texts-cut-off';
import { expectNoSidewaysScroll } from './accessibility';

export async function expectNothingCutOff(page: Page) {
  await expectNoSidewaysScroll(page);
  expect.soft(await page.evaluate(textsCutOff), `texts cut off at ${page.url()}`).toEqual([]);
}
