import { useEffect, useRef, useState } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { saveFile } from '@/components/files/save-file';
import { useOwner } from '@/components/session/use-owner';
import { toastFailure } from '@/components/ui/toast';
import { localDate } from '@/lib/dates/calendar-date';
import type { Standing } from '@/lib/documents/standing';
import { type FetchedFile, type GatherProgress, gatherFiles } from '@/lib/export/gather-files';
import { packFile } from '@/lib/export/pack';
import type { Failure } from '@/lib/failure/failure';
import { sessionItem } from '@/lib/session/stored';
import { fileSourceOf } from './file-source';

export interface MissingFile {
  document: Standing;
  failure: Failure;
}

export interface PackResult {
  /** Null when not one file could be had. */
  savedAs: string | null;
  packed: number;
  missing: MissingFile[];
}

type PackState =
  | { step: 'choosing' }
  | { step: 'fetching'; documents: Standing[]; progress: GatherProgress | null }
  | { step: 'done'; result: PackResult };

interface Pack {
  state: PackState;
  start(documents: Standing[]): Promise<void>;
  cancel(): void;
}

/** Fetched files are held until the dialog closes, so that trying again costs only the missing ones. */
export function usePack(): Pack {
  const t = useTexts();
  const owner = useOwner();
  const holder = useStored(sessionItem)?.identity?.user.name ?? null;
  const [state, setState] = useState<PackState>({ step: 'choosing' });
  const [files] = useState(() => new Map<string, FetchedFile>());
  const running = useRef<AbortController>(null);
  // Also at sign-out, so that a pack is never handed to the next person.
  useEffect(() => () => running.current?.abort(), []);

  function cancel(): void {
    running.current?.abort();
    setState({ step: 'choosing' });
  }

  async function start(documents: Standing[]): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const onProgress = (progress: GatherProgress | null): void => setState({ step: 'fetching', documents, progress });
    onProgress(null);
    try {
      const versionIds = documents.flatMap(({ inForce }) => inForce?.id ?? []);
      const failures = await gatherFiles(versionIds, fileSourceOf(owner), { files, signal, onProgress });
      const missing = documents.flatMap((document) => {
        const failure = document.inForce && failures.get(document.inForce.id);
        return failure ? { document, failure } : [];
      });
      const packed = versionIds.length - missing.length;
      const pack = packed > 0 ? await packFile({ documents, files, holder, today: localDate(Date.now()) }, t) : null;
      signal.throwIfAborted();
      if (pack) saveFile(pack);
      setState({ step: 'done', result: { savedAs: pack?.name ?? null, packed, missing } });
    } catch (error) {
      if (signal.aborted) return;
      toastFailure(t.exporting.failed, error, t);
      setState({ step: 'choosing' });
    }
  }

  return { state, start, cancel };
}
