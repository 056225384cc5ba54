import { createContext, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useFormContext } from 'react-hook-form';
import type { FormValues } from '@/lib/form/form-values';
import { withReading } from '@/lib/form/prefill';
import { chosenType, type FormRules } from '@/lib/form/rules';
import type { ReadPage } from '@/lib/ocr/lines';
import type { Reading } from '@/lib/ocr/reading';
import {
  fingerprintOf,
  isReadingOf,
  pagesThatMayTurn,
  pagesToRead,
  readingKeyOf,
  readingOf,
  whatRemains,
} from '@/lib/ocr/reading-of-file';
import { attempt, keepsStopping } from '@/lib/scans/attempts';
import type { Page } from '@/lib/scans/page';
import { sessionItem } from '@/lib/session/stored';
import { useStored } from '../../data/use-stored';
import { useOwner } from '../../session/use-owner';
import { pressEnded } from '../../ui/after-press';
import { useWaitForReading } from '../pages/use-attaching';
import { useChangeValues } from '../use-change-values';
import type { PickLists } from '../use-pick-lists';
import { useReadPages } from './use-read-pages';

const FRONT_AND_BACK = 2;
/** Saving waits to see whether these lie sideways, but not for the rest of a long file. */
const PAGES_WAITED_FOR = 4;

interface Reader {
  activity: 'reading' | 'failed' | 'stopped' | null;
  /** The reading that this window opened with or last made, unless the form is paused. */
  ownReading: Reading | null;
  /** For a change made in this window. Another that shows the same form takes the outcome over from storage. */
  fileChanged(): void;
  /** Gives up the reading that is under way, which saving may be waiting for. */
  cancel(): void;
  retry(): void;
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
  const owner = useOwner();
  const { getValues } = useFormContext<FormValues>();
  const changeValues = useChangeValues();
  const readPages = useReadPages();
  const waitFor = useWaitForReading();
  const userName = useStored(sessionItem)?.identity?.user.name ?? '';
  const lastRead = useRef<{ pages: Page[]; read: ReadPage[] }>(null);
  const toRead = (): string => readingKeyOf(getValues('file'));
  const [wanted, setWanted] = useState(toRead);
  const [retries, setRetries] = useState(0);
  const [activity, setActivity] = useState<Reader['activity']>(null);
  const [lastReading, setLastReading] = useState(() => getValues('reading'));

  const fillIn = useEffectEvent(() => {
    if (paused || !lastRead.current) return;
    const { pages, read } = lastRead.current;
    const current = pagesToRead(getValues('file')).map(fingerprintOf);
    if (current.length !== pages.length || !pages.every((page) => current.includes(fingerprintOf(page)))) return;
    const reading = readingOf(pages, read, { ...lists, userName, today: rules.today });
    setLastReading(reading);
    keepingTypingApart(() => changeValues((values) => withReading(values, reading, rules)));
  });

  /** The first values do not wait for the last page, unless they would take the place of a fuller reading. */
  async function fillInSoFar(pages: Page[], read: ReadPage[], signal: AbortSignal): Promise<void> {
    await pressEnded();
    if (signal.aborted || read.length <= (getValues('reading')?.pages.length ?? 0)) return;
    lastRead.current = { pages, read };
    fillIn();
  }

  const readFile = useEffectEvent(async (pages: Page[], signal: AbortSignal, onFirstPages: () => void) => {
    setActivity('reading');
    if (retries === 0 && (await keepsStopping(owner, wanted))) {
      if (!signal.aborted) setActivity('stopped');
      return;
    }
    async function onPage(soFar: ReadPage[]): Promise<void> {
      // After 1, 2, 4 pages and so on, since each time goes through all that was read.
      const isDue = pages.length > FRONT_AND_BACK && Number.isInteger(Math.log2(soFar.length));
      if (soFar.length === pages.length) return;
      if (isDue) await fillInSoFar(pages, soFar, signal);
      if (soFar.length === PAGES_WAITED_FOR) onFirstPages();
    }
    const read = await attempt(owner, wanted, () => readPages(pages, signal, onPage)).catch(() => null);
    await pressEnded();
    if (signal.aborted) return;
    lastRead.current = read && { pages, read };
    setActivity(read ? null : 'failed');
    fillIn();
  });

  const startReading = useEffectEvent((signal: AbortSignal) => {
    const values = getValues();
    const pages = pagesToRead(values.file);
    if (!values.file || pages.length === 0 || isReadingOf(values.reading, pages)) return;
    const firstPages = Promise.withResolvers<void>();
    const reading = readFile(pages, signal, firstPages.resolve);
    const mayTurn = pagesThatMayTurn(values.file, chosenType(values, rules)?.accepts ?? 'any');
    const isWaitedFor = pages.slice(0, PAGES_WAITED_FOR).some((page) => mayTurn.includes(page));
    if (isWaitedFor) waitFor(Promise.race([reading, firstPages.promise]));
  });

  // After a first sign-in, the issuer or the place may be on a page of its list that has not arrived yet.
  // biome-ignore lint/correctness/useExhaustiveDependencies: runs when one more list is whole.
  useEffect(() => void pressEnded().then(() => fillIn()), [lists.partial.length]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a retry reads the same pages again.
  useEffect(() => {
    if (paused || wanted === '') return;
    const controller = new AbortController();
    startReading(controller.signal);
    return () => {
      controller.abort();
      setActivity(null);
    };
  }, [wanted, paused, retries]);

  function fileChanged(): void {
    changeValues((values) => withReading(values, whatRemains(values.reading, pagesToRead(values.file)), rules));
    setWanted(toRead());
  }

  const retry = (): void => setRetries(retries + 1);
  const ownReading = paused ? null : lastReading;
  return (
    <ScanReaderContext value={{ activity, ownReading, fileChanged, retry, cancel: () => setWanted('') }}>
      {children}
    </ScanReaderContext>
  );
}

/** Someone who was about to type into an empty field replaces what has just arrived in it, and does not add to it. */
function keepingTypingApart(fill: () => void): void {
  const input = document.activeElement instanceof HTMLInputElement ? document.activeElement : null;
  const before = input?.value;
  flushSync(fill);
  if (input?.value !== before) input?.select();
}
