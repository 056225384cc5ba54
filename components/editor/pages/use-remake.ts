import { use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { remakeOf } from '@/lib/ocr/reading-of-file';
import type { Accepts } from '@/lib/pick-lists/pick-list';
import { type Arrangement, type Attachment, needsRemaking } from '@/lib/scans/attachment';
import { ScanReaderContext } from '../ocr/scan-reader';

/**
 * Makes the file again when a page is found to lie sideways, or the document takes another type of file. Returns whether
 * that is about to start.
 */
export function useRemake(
  file: Attachment | null,
  accepts: Accepts | undefined,
  task: { running: boolean; converting: boolean; wanted: Arrangement | null },
  arrange: (arrangement: Arrangement) => void,
): boolean {
  const read = use(ScanReaderContext)?.ownReading?.pages;
  // Each turn is tried once, since it can fail or be declined.
  const tried = useRef(new Set<string>()).current;
  const remake = useEffectEvent(() => {
    const untried = read?.filter((page) => !tried.has(page.look)) ?? [];
    const next = file && accepts && task.wanted && remakeOf(file, untried, accepts, task.wanted);
    if (!next) return;
    if (next.pages !== task.wanted?.pages) for (const page of untried) tried.add(page.look);
    arrange(next);
  });

  // Remaking ends the task that is under way. A conversion would lose its pages, and a turn can wait for any task.
  const isOutdated = Boolean(file && accepts && needsRemaking(file, accepts));
  const mayTurn = accepts !== undefined && !task.running && !task.converting && !isOutdated;
  const [isTried, setIsTried] = useState(false);
  useEffect(() => {
    if (isOutdated && !task.converting) remake();
    setIsTried(isOutdated);
  }, [isOutdated, task.converting]);
  useEffect(() => {
    if (read && mayTurn) remake();
  }, [read, mayTurn]);
  return isOutdated && !isTried;
}
