import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { askWorker } from '@/lib/messages/ask-worker';
import { keptFiles } from '@/lib/offline/stored';
import { setLanguage } from './harness/device';
import { link } from './harness/link';
import { server } from './harness/server';
import { seedSession } from './harness/session';
import { openPanel } from './harness/surfaces';
import { savedBy } from './steps/page';
import { button } from './steps/shared';

test('a file kept in English is downloaded under an Indonesian name', async () => {
  const id = String((await (await server.signIn()).row('Seafarer Medical')).id);
  const owner = await seedSession();
  await askWorker('keepOffline', { sessionId: owner.sessionId, documentIds: [id] });
  await vi.waitUntil(async () => Object.keys(await keptFiles(owner).read()).length, { timeout: 15_000 });
  link.goDown();
  setLanguage('id');
  await openPanel();
  await button(/^Tindakan.*Seafarer Medical/).click();
  const saved = await savedBy(() => page.getByRole('menuitem', { name: 'Unduh' }).click());
  expect(saved.name).toBe('Seafarer Medical Certificate - v1 - berakhir 2026-12-31.pdf');
});
