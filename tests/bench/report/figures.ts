import assert from 'node:assert';
import { z } from 'zod';

/** One frame moves an opening's ratio by 0.2 to 0.4, so fewer runs only show that a row works. */
export const FULL_RUNS = 21;
export const RUNS = z.coerce.number().int().positive().default(FULL_RUNS).parse(process.env.BENCH_RUNS);

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  assert(low !== undefined && high !== undefined, 'There are no readings');
  return (low + high) / 2;
}

export const kilobytes = (bytes: number) => `${Math.round(bytes / 1e3)} kB`;
export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
export const milliseconds = (ms: number) => `${Math.round(ms)} ms`;
export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

export function ratio(measured: number, base: number, format: (value: number) => string) {
  const value = measured / base;
  return { value, text: `${value.toFixed(2)} × (${format(measured)} against ${format(base)})` };
}

export function share(part: number, whole: number) {
  const value = part / whole;
  return { value, text: `${(value * 100).toFixed(1)}% (${part} of ${whole})` };
}
