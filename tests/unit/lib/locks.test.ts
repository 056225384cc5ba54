import { expect, test, vi } from 'vitest';
import { betweenWrites, withLock, withStorageLock } from '@/lib/storage/locks';
import { settle } from '../harness/clock';

test('readers run side by side, and a writer waits for them and holds up later ones', async () => {
  const started = [];
  const finish = {};
  const hold = (name) => () =>
    new Promise((resolve) => {
      started.push(name);
      finish[name] = resolve;
    });
  const startedAfter = async (name) => {
    finish[name]?.();
    await settle();
    return started;
  };
  betweenWrites(hold('first'));
  betweenWrites(hold('second'));
  withStorageLock(hold('writer'));
  betweenWrites(hold('third'));
  expect(await startedAfter()).toEqual(['first', 'second']);
  expect(await startedAfter('second')).toEqual(['first', 'second']);
  expect(await startedAfter('first')).toEqual(['first', 'second', 'writer']);
  expect(await startedAfter('writer')).toEqual(['first', 'second', 'writer', 'third']);
});

test('taking two locks in the wrong order is reported, and so fails a test', async () => {
  const report = vi.mocked(console.error).mockImplementation(() => {});
  await withLock('policy', () => withStorageLock(async () => {}));
  expect(report).not.toHaveBeenCalled();
  await withStorageLock(() => withLock('policy', async () => {}));
  expect(report).toHaveBeenCalledExactlyOnceWith(new Error('The lock "policy" was asked for under "storage"'));
  report.mockClear();
});
