import { useRef } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useOwner } from '@/components/session/use-owner';
import { readFile } from '@/lib/files/file-store';
import type { Reading } from '@/lib/form/reading';
import { lookOf, newReading } from '@/lib/form/reading-of-file';
import type { FormRules } from '@/lib/form/rules';
import { findFields } from '@/lib/reading/find-fields';
import type { ReadPage } from '@/lib/reading/lines';
import { readPages } from '@/lib/reading/read-pages';
import { withConverter } from '@/lib/scans/converter/with-converter';
import type { Page } from '@/lib/scans/page';
import { sessionItem } from '@/lib/session/stored';
import type { PickLists } from '../use-pick-lists';

/** The lines of a page stay in memory while the form is open, so that adding the back does not read the front again. */
export function useReadScan(
  { documentTypes, today }: FormRules,
  { issuers, places }: PickLists,
): (pages: Page[], signal: AbortSignal) => Promise<Reading> {
  const owner = useOwner();
  const userName = useStored(sessionItem)?.identity?.user.name ?? '';
  const byLook = useRef(new Map<string, ReadPage[]>()).current;

  return async (pages, signal) => {
    const unread = pages.filter((page) => !byLook.has(lookOf(page)));
    if (unread.length > 0) {
      await withConverter(signal, async (converter) => {
        for (const page of unread)
          byLook.set(
            lookOf(page),
            await readPages([page], { converter, read: (file) => readFile(owner, file) }, signal),
          );
      });
    }
    const read = pages.flatMap((page) => byLook.get(lookOf(page)) ?? []);
    const known = { fileName: pages[0]?.name ?? '', documentTypes, issuers, places, userName, today };
    return newReading(pages, read, findFields(read, known));
  };
}
