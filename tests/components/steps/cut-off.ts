import { expect } from 'vitest';
import { textsCutOff } from '../../layout/texts-cut-off';
import { expectNoSidewaysScroll } from './accessibility';

export async function expectNothingCutOff() {
  await expectNoSidewaysScroll();
  expect.soft(textsCutOff(), `texts cut off at ${location.hash} in ${innerWidth} px`).toEqual([]);
}
