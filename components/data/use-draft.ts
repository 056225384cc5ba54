import { useEffect, useRef, useState } from 'react';
import { logFailure } from '@/lib/diagnostics/note-failure';
import type { PersonalItem } from '@/lib/session/personal-item';
import type { Owner } from '@/lib/session/session';
import { useOwner } from '../session/use-owner';

interface Draft<T> {
  /** Null while the dialog is closed. */
  value: T | null;
  start(value: T): void;
  change(change: (value: T) => T): void;
  discard(): void;
}

/**
 * A dialog's state, which comes back after a reload if it holds work. It is read only once, or the dialog would open
 * in every window.
 */
export function useDraft<T>(
  itemOf: (owner: Owner) => PersonalItem<T | null>,
  holdsWork: (value: T) => boolean,
): Draft<T> {
  const owner = useOwner();
  const [item] = useState(() => itemOf(owner));
  const [value, setValue] = useState<T | null>(null);
  const latest = useRef<T | null>(null);

  useEffect(() => {
    item.read().then((left) => {
      latest.current ??= left;
      setValue(latest.current);
    }, logFailure);
  }, [item]);

  function set(next: T | null): void {
    const [before, after] = [latest.current, next].map((one) => (one !== null && holdsWork(one) ? one : null));
    // An empty dialog leaves another window's draft alone.
    if (before || after) item.write(after ?? null).catch(logFailure);
    latest.current = next;
    setValue(next);
  }

  return {
    value,
    start: set,
    change: (change) => set(latest.current && change(latest.current)),
    discard: () => set(null),
  };
}
