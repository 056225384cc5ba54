import { test } from '@playwright/test';
import type { RowName } from './targets';

export interface Reading {
  /** In the unit of the row's target. Null where it could not be measured. */
  value: number | null;
  text: string;
}

/** A benchmark names its rows beforehand, so that one that breaks leaves them in the table as not measured. */
export function measures(...rows: RowName[]) {
  return { annotation: rows.map((row) => ({ type: 'row', description: row })) };
}

export function record(row: RowName, reading: Reading) {
  return test.info().attach(row, { body: JSON.stringify(reading) });
}
