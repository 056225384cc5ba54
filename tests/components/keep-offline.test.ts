import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { askWorker } from '@/lib/messages/ask-worker';
import { answer, link, rewriteJson } from './harness/link';
import { server } from './harness/server';
import { seedSession } from './harness/session';
import { openPanel } from './harness/surfaces';
import { expectAccessibleAtBothWidths } from './steps/accessibility';
import { findRow, keepOffline, keptMarks, refresh, rowAction, rows } from './steps/dashboard';
import { LIST_CALL, rowNamed } from './steps/documents';
import { bytesOf } from './steps/form';
import { button, expectCount, expectHidden, expectTexts, goBack, savedBy } from './steps/page';

const FILE_CALL = /^GET \/files\//;

test('an outdated copy is marked, and a captive portal’s page never replaces it', async () => {
  const api = await server.signIn();
  const { id, latest_document: renewed } = await api.row('Seaman');
  const earlier = (await api.history(id)).find(({ version }) => version === 2);
  const beforeRenewal = link.always(
    LIST_CALL,
    rewriteJson(({ data }) => Object.assign(rowNamed(data.dataTableData, 'Seaman').latest_document, earlier)),
  );
  await askWorker('refreshDocuments', { sessionId: (await seedSession()).sessionId });
  await openPanel();
  await keepOffline('Seaman');
  beforeRenewal.remove();
  await refresh();
  const row = await findRow('Seaman');
  await expect.element(row).toHaveTextContent('Offline copy is outdated');
  expect(link.requests(FILE_CALL)).toHaveLength(1);

  link.once(FILE_CALL, answer({ status: 200, body: new Blob(['<h1>Ship Wi-Fi</h1>'], { type: 'application/pdf' }) }));
  await rowAction('Seaman', 'Update offline copy');
  const notice = page.getByRole('status').filter({ hasText: '1 file could not be kept' });
  await expect.element(notice).toHaveTextContent('What arrived is not a PDF or an image.');
  await expectTexts(notice.getByRole('listitem'), ["Seaman's Book (Buku Pelaut)"]);
  await expect.element(row).toHaveTextContent('Offline copy is outdated');
  await expectAccessibleAtBothWidths();

  await rowAction('Seaman', 'History');
  await expectCount(rows('Versions'), 3);
  link.goDown();
  const old = await savedBy(() => button('Download Version 2').click());
  expect(await bytesOf(old)).toEqual(await api.fileBytes(earlier.id));
  await goBack();

  link.comeBack();
  await notice.getByRole('button', { name: 'Retry' }).click();
  await expectCount(keptMarks(), 1);
  await expectHidden(notice);
  link.goDown();
  const fresh = await savedBy(() => rowAction('Seaman', 'Download'));
  expect(await bytesOf(fresh)).toEqual(await api.fileBytes(renewed.id));
});
