import { use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { FormValues } from '@/lib/form/form-values';
import type { WaitingFile } from '@/lib/scans/attachment';
import { attempt, keepsStopping } from '@/lib/scans/attempts';
import { attachWaiting, storeChosen } from '@/lib/scans/waiting-files';
import { useOwner } from '../../session/use-owner';
import { ScanReaderContext } from '../ocr/scan-reader';
import { useChangeValues } from '../use-change-values';
import type { Attaching } from './use-attaching';

interface WaitingFiles {
  count: number;
  /** Some are this window's to convert: it opened with them, or they were chosen in it. */
  isDue: boolean;
  add(files: File[]): void;
  /** Takes on those that were chosen in another window, or that have kept stopping the page. */
  resume(): void;
  drop(): void;
}

const isIn = (files: WaitingFile[], { key }: WaitingFile): boolean => files.some((file) => file.key === key);

/** Keeps chosen files with the form, and adds their pages to its file as soon as a task can start. */
export function useWaitingFiles(canStart: boolean, run: Attaching['run']): WaitingFiles {
  const owner = useOwner();
  const reader = use(ScanReaderContext);
  const { getValues } = useFormContext<FormValues>();
  const changeValues = useChangeValues();
  const waiting = useWatch({ compute: (values: FormValues) => values.waiting });
  const [own, setOwn] = useState(waiting);
  const isAskedFor = useRef(false);
  const isDue = waiting.some((file) => isIn(own, file));

  const start = useEffectEvent(() => {
    const batch = getValues('waiting').filter((file) => isIn(own, file));
    const before = getValues('file');
    if (batch.length === 0) return;
    const key = batch.map((file) => file.key).join();
    let isHeldBack = false;
    run(
      async (tools) => {
        isHeldBack = !isAskedFor.current && (await keepsStopping(owner, key));
        if (isHeldBack) return { attachment: null, refusals: [] };
        return attempt(owner, key, () => attachWaiting(owner, batch, before, tools));
      },
      (attachment) => {
        if (isHeldBack) return setOwn((files) => files.filter((file) => !isIn(batch, file)));
        // Another window may have added or cancelled them meanwhile, or changed the file that they were added to.
        const now = getValues();
        if (now.file?.key !== before?.key || !batch.every((file) => isIn(now.waiting, file))) return;
        // In one change, so that no crash can leave them both added and waiting.
        changeValues((values) => ({
          ...values,
          file: attachment ?? values.file,
          waiting: values.waiting.filter((file) => !isIn(batch, file)),
        }));
        if (attachment) reader?.fileChanged();
      },
    );
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new choice may come before the last task is seen to run.
  useEffect(() => {
    if (isDue && canStart) start();
  }, [isDue, canStart, waiting]);

  return {
    count: waiting.length,
    isDue,
    add(files) {
      const chosen = storeChosen(owner, files);
      setOwn((earlier) => [...earlier, ...chosen]);
      changeValues((values) => ({ ...values, waiting: [...values.waiting, ...chosen] }));
    },
    resume() {
      isAskedFor.current = true;
      setOwn(waiting);
    },
    drop: () => changeValues((values) => ({ ...values, waiting: [] })),
  };
}
