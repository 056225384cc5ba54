import { expect, test } from 'vitest';
import { countCall } from '@/entrypoints/background/api/allowance';
import { askWorker } from '@/lib/messages/ask-worker';
import { failureFrom } from '../harness/failure';
import { api } from '../harness/fake-api';
import { ask, signIn, startWorker } from '../harness/worker';

test('cancelling a pack drops its running download, and no other', async () => {
  let arrive = null;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  api.on('/files', () => arrival.then(() => new Response('%PDF-1.7\n%%EOF')));
  await startWorker();
  const owner = await signIn();
  const cancelled = failureFrom(askWorker('downloadForPack', { ...owner, versionId: '11', downloadId: 'one' }));
  const other = askWorker('downloadForPack', { ...owner, versionId: '11', downloadId: 'other' });
  await expect.poll(() => api.callsTo('/files')).toHaveLength(2);

  await ask('cancelDownload', { ...owner, downloadId: 'one' });
  await cancelled;
  expect(api.callsTo('/files').filter(({ signal }) => signal.aborted)).toHaveLength(1);
  arrive();
  expect(await other).toMatchObject({ type: 'application/pdf' });
});

test("near the minute's limit a pack waits, and a file that the user asks for does not", async () => {
  api.on('/files', () => new Response('%PDF-1.7\n%%EOF'));
  await startWorker();
  const download = { ...(await signIn()), versionId: '11', downloadId: 'one' };
  for (let call = 0; call < 50; call++) await countCall(download.sessionId);
  expect(await failureFrom(askWorker('downloadForPack', download))).toMatchObject({ kind: 'rate-limited' });
  expect(await askWorker('downloadFile', download)).toMatchObject({ type: 'application/pdf' });
});
