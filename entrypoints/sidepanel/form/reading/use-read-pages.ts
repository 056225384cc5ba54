import { useRef } from 'react';
import { useOwner } from '@/components/session/use-owner';
import { readFile } from '@/lib/files/file-store';
import { lookOf } from '@/lib/form/reading-of-file';
import type { ReadPage } from '@/lib/reading/lines';
import { readPages, type Surroundings } from '@/lib/reading/read-pages';
import { withConverter } from '@/lib/scans/converter/with-converter';
import type { Page } from '@/lib/scans/page';

/** The lines of a page stay in memory while the form is open, so that adding the back does not read the front again. */
export function useReadPages(): (pages: Page[], signal: AbortSignal) => Promise<ReadPage[]> {
  const owner = useOwner();
  const byLook = useRef(new Map<string, ReadPage[]>()).current;
  const read: Surroundings['read'] = (file) => readFile(owner, file);

  return async (pages, signal) => {
    const unread = pages.filter((page) => !byLook.has(lookOf(page)));
    if (unread.length > 0) {
      await withConverter(signal, async (converter) => {
        for (const page of unread) byLook.set(lookOf(page), await readPages([page], { converter, read }, signal));
      });
    }
    return pages.flatMap((page) => byLook.get(lookOf(page)) ?? []);
  };
}
