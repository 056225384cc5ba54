import { setImmediate as nextTurn } from 'node:timers/promises';
import { vi } from 'vitest';

/** The morning on which the API samples were taken, in Jakarta. */
export const NOW = Date.parse('2026-12-26T09:00:00+07:00');
export const TODAY = '2026-12-26';

/** Lets all work finish that is not waiting for a timer or a held answer. Every fake is in memory, so turns suffice. */
export async function settle() {
  for (let turn = 0; turn < 100; turn += 1) await nextTurn();
}

export async function pass(milliseconds) {
  await settle();
  await vi.advanceTimersByTimeAsync(milliseconds);
  await settle();
}
