import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { putBytes, readFile } from '@/lib/files/file-store';
import { importEntries } from '@/lib/import/stored';
import { certificatePdf } from '../certificates/certificate-pdf';
import { holdFileReads } from './harness/file-reads';
import { seedSession } from './harness/session';
import { closeSurface, openPanel } from './harness/surfaces';
import { expectVisible } from './steps/page';
import { button } from './steps/shared';

/** React gives up after 50 renders in a row. */
const ENTRIES = 70;

test('a second window opens on a long import list, whose pictures all arrive at once', async () => {
  const owner = await seedSession();
  await openPanel('/import');
  await expectVisible(button('Choose files'));
  const dataTransfer = new DataTransfer();
  const certificate = { document: 'ECDIS', number: '6200000001070126', issued: '2026-03-01', expiry: '2031-03-01' };
  dataTransfer.items.add(new File([await certificatePdf(certificate)], 'a.pdf'));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  await expectVisible(page.getByRole('article', { name: 'ECDIS' }));
  await closeSurface();

  const [first] = Object.values(await importEntries(owner).read());
  const picture = await (await readFile(owner, first.fields.file.pages[0].thumbnail)).arrayBuffer();
  for (let position = 2; position <= ENTRIES; position++) {
    const copy = { ...structuredClone(first), id: crypto.randomUUID(), position };
    copy.fields.file.pages[0].thumbnail.key = await putBytes(owner, picture);
    await importEntries(owner).entry(copy.id).write(copy);
  }
  const thrown = vi.fn();
  addEventListener('error', thrown, { once: true });
  const releaseReads = holdFileReads();
  await openPanel('/import');
  await expect.poll(() => document.querySelectorAll('article').length).toBe(ENTRIES);
  await releaseReads();
  await expect.poll(() => document.querySelectorAll('article img[src]').length).toBe(ENTRIES);
  expect(thrown).not.toHaveBeenCalled();
});
