import { expect, test } from 'vitest';
import { endSession } from '@/entrypoints/background/session/end-session';
import { voyageDraftItem } from '@/lib/sea-service/drafts';
import { signIn, startWorker, storedText } from '../harness/worker';

const DRAFT = { id: 'v', original: null, typed: { ship: 'MT Sinar Fajar', signOn: '03/0' } };

test.each([
  [false, 'logged-out'],
  [false, 'expired'],
  [true, 'idle'],
] as const)('a draft stays off the disk, and goes with the session (shared: %s, %s)', async (shared, reason) => {
  await startWorker();
  const owner = await signIn({ shared });
  await voyageDraftItem(owner).write(DRAFT);
  expect(await voyageDraftItem(owner).read()).toEqual(DRAFT);
  expect(await storedText(['local'])).not.toContain('Sinar Fajar');
  await endSession(owner.sessionId, reason);
  await expect(voyageDraftItem(owner).write(DRAFT)).rejects.toThrow();
  expect(await storedText()).not.toContain('Sinar Fajar');
});
