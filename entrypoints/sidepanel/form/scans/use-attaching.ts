import { useIsMutating, useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useOwner } from '@/components/session/use-owner';
import { putFile, readFile } from '@/lib/files/file-store';
import type { StoredFile } from '@/lib/files/stored-file';
import type { Accepts } from '@/lib/pick-lists/pick-list';
import { dependsOnDocument, type Workshop } from '@/lib/scans/attach';
import type { Attachment } from '@/lib/scans/attachment';
import { withConverter } from '@/lib/scans/converter/with-converter';
import { releaseFiles } from '@/lib/tidying/release-files';

const MUTATION_KEY = ['attaching'];

type Job = (workshop: Workshop) => Promise<Attachment>;

export interface Attaching {
  /** Takes the place of a job that is still running. */
  run(job: Job): void;
  cancel(): void;
  running: boolean;
  progress: { page: number; pages: number } | null;
  error: Error | null;
}

/** The form's file changes only when a job succeeds, so a refusal or a cancel keeps what was already chosen. */
export function useAttaching(accepts: Accepts, onAttached: (attachment: Attachment) => void): Attaching {
  const owner = useOwner();
  const controller = useRef<AbortController>(null);
  const [progress, setProgress] = useState<Attaching['progress']>(null);
  useEffect(() => () => controller.current?.abort(), []);

  const { mutate, reset, isPending, error, variables } = useMutation({
    mutationKey: MUTATION_KEY,
    mutationFn: async ({ job, signal, accepts }: { job: Job; signal: AbortSignal; accepts: Accepts }) => {
      const made: StoredFile[] = [];
      const put: Workshop['put'] = async (content, name, type) => {
        signal.throwIfAborted();
        const file = await putFile(owner, content, name, type);
        made.push(file);
        return file;
      };
      const read: Workshop['read'] = (file) => readFile(owner, file);
      const onPage: Workshop['onPage'] = (page, pages) => setProgress({ page, pages });
      setProgress(null);
      try {
        const result = withConverter(signal, (converter) => job({ converter, accepts, put, read, onPage }));
        const attachment = await result.finally(pressEnded);
        signal.throwIfAborted();
        onAttached(attachment);
      } catch (cause) {
        await releaseFiles(owner, made);
        throw cause;
      }
    },
  });

  return {
    run(job) {
      controller.current?.abort();
      controller.current = new AbortController();
      mutate({ job, signal: controller.current.signal, accepts });
    },
    cancel() {
      controller.current?.abort();
      reset();
    },
    running: isPending,
    progress,
    // What one kind of document refused, another may take.
    error: variables?.accepts !== accepts && dependsOnDocument(error) ? null : error,
  };
}

/** A job's outcome changes the field's height, which would move a control from under a click in progress. */
async function pressEnded(): Promise<void> {
  while (document.documentElement.matches(':active')) await new Promise(requestAnimationFrame);
}

/** Saving meanwhile would send the previous file. */
export function useIsAttaching(): boolean {
  return useIsMutating({ mutationKey: MUTATION_KEY }) > 0;
}
