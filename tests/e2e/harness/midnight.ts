import { setTimeout } from 'node:timers/promises';
import type { TestInfo } from '@playwright/test';
import { startOfTomorrow } from 'date-fns';

const LONGEST_TEST_MS = 180_000;

/** Tests count days from today, so one that might run past midnight starts after it. */
export async function waitOutMidnight(testInfo: TestInfo) {
  const untilNewDay = startOfTomorrow().getTime() + 1000 - Date.now();
  if (untilNewDay > LONGEST_TEST_MS) return;
  testInfo.setTimeout(testInfo.timeout + untilNewDay);
  await setTimeout(untilNewDay);
}
