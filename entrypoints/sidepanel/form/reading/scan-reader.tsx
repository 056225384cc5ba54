import { createContext, type ReactNode, type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useFormContext } from 'react-hook-form';
import { pressEnded } from '@/components/ui/after-press';
import type { Entries } from '@/lib/form/entries';
import { withReading } from '@/lib/form/prefill';
import type { Reading } from '@/lib/form/reading';
import { isReadingOf, lookOf, pagesToRead, whatRemains } from '@/lib/form/reading-of-file';
import type { FormRules } from '@/lib/form/rules';
import type { PickLists } from '../use-pick-lists';
import { useChangeEntries } from './use-change-entries';
import { useReadScan } from './use-read-scan';

interface Reader {
  activity: 'reading' | 'failed' | null;
  /** The last reading that this window made. */
  justRead: Reading | null;
  /** For a change made in this window. Another that shows the same form takes the outcome over from storage. */
  fileChanged(): void;
  /** The file field puts here what opens its chooser. */
  chooseFile: RefObject<(() => void) | null>;
}

export const ScanReaderContext = createContext<Reader | null>(null);

interface ScanReaderProps {
  rules: FormRules;
  lists: PickLists;
  /** Nothing may change in a form that the user has saved, or is only looking at in the outbox. */
  paused: boolean;
  children: ReactNode;
}

/** Reads the form's file whenever it has pages that were not read, and fills in the fields. */
export function ScanReader({ rules, lists, paused, children }: ScanReaderProps): ReactNode {
  const { getValues } = useFormContext<Entries>();
  const changeEntries = useChangeEntries();
  const readScan = useReadScan(rules, lists);
  const chooseFile = useRef<() => void>(null);
  const toRead = (): string => pagesToRead(getValues('file')).map(lookOf).toSorted().join();
  const [wanted, setWanted] = useState(toRead);
  const [activity, setActivity] = useState<Reader['activity']>(null);
  const [justRead, setJustRead] = useState<Reading | null>(null);

  const apply = useEffectEvent((reading: Reading) => {
    if (!isReadingOf(reading, pagesToRead(getValues('file')))) return;
    keepingTypingApart(() => changeEntries((entries) => withReading(entries, reading, rules)));
    setJustRead(reading);
  });

  const read = useEffectEvent(async (signal: AbortSignal) => {
    const pages = pagesToRead(getValues('file'));
    if (isReadingOf(getValues('reading'), pages) || pages.length === 0) return;
    setActivity('reading');
    const reading = await readScan(pages, signal).catch(() => null);
    await pressEnded();
    if (signal.aborted) return;
    if (reading) apply(reading);
    setActivity(reading ? null : 'failed');
  });

  useEffect(() => {
    if (paused || wanted === '') return;
    const controller = new AbortController();
    void read(controller.signal);
    return () => {
      controller.abort();
      setActivity(null);
    };
  }, [wanted, paused]);

  function fileChanged(): void {
    changeEntries((entries) => withReading(entries, whatRemains(entries.reading, pagesToRead(entries.file)), rules));
    setWanted(toRead());
  }

  return <ScanReaderContext value={{ activity, justRead, fileChanged, chooseFile }}>{children}</ScanReaderContext>;
}

/** Someone who was about to type into an empty field replaces what has just arrived in it, and does not add to it. */
function keepingTypingApart(fill: () => void): void {
  const input = document.activeElement instanceof HTMLInputElement ? document.activeElement : null;
  const before = input?.value;
  flushSync(fill);
  if (input?.value !== before) input?.select();
}
