import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { useOwner } from '@/components/data/use-owner';
import { type Failure, failureOf } from '@/lib/failure';
import { type Entries, startingEntries } from '@/lib/form/entries';
import type { SavedForm } from '@/lib/form/saved-form';
import { releaseFiles } from '@/lib/storage/file-store';
import { savedForms } from '@/lib/storage/work-items';

export interface Autosave {
  isSaved: boolean;
  failure: Failure | null;
  /** While the outbox has the form, or once it is discarded, a late change must not store it again. */
  suspend(suspended: boolean): void;
}

/** Stores the form at every change, with no delay that a closing panel could cut short. */
export function useAutosave(form: UseFormReturn<Entries>, current: () => SavedForm, restored: boolean): Autosave {
  const owner = useOwner();
  const suspended = useRef(false);
  const [isSaved, setSaved] = useState(restored);
  const [failure, setFailure] = useState<Failure | null>(null);

  const store = useEffectEvent(async () => {
    if (suspended.current) return;
    const saved = current();
    const untouched = sameEntries(saved.entries, startingEntries(saved.mode, saved.source));
    const entry = savedForms(owner).entry(saved.id);
    try {
      const before = await entry.replace(untouched ? null : saved);
      if (before && before.entries.file?.key !== saved.entries.file?.key) await releaseFiles(owner, before);
      setSaved(!untouched);
      setFailure(null);
    } catch (error) {
      setFailure(failureOf(error));
    }
  });
  useEffect(() => form.subscribe({ formState: { values: true }, callback: () => void store() }), [form]);

  return {
    isSaved,
    failure,
    suspend(value) {
      suspended.current = value;
    },
  };
}

function sameEntries(a: Entries, b: Entries): boolean {
  const others = new Map(Object.entries(b));
  return Object.entries(a).every(([name, value]) => (value || null) === (others.get(name) || null));
}
