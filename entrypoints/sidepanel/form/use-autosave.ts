import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { browser } from 'wxt/browser';
import { useTexts } from '@/components/data/use-texts';
import { useOwner } from '@/components/session/use-owner';
import { type Failure, failureOf, ignoreFailure } from '@/lib/failure/failure';
import { releaseFiles } from '@/lib/files/file-store';
import { changedFields, type Entries, startingEntries } from '@/lib/form/entries';
import type { SavedForm } from '@/lib/form/saved-form';
import { savedForms } from '@/lib/form/stored';
import { betweenWrites } from '@/lib/storage/locks';

export interface Autosave {
  isSaved: boolean;
  failure: Failure | null;
  store(saved: SavedForm): Promise<void>;
  /** While the outbox has the form, or once it is discarded, a late change must not store it again. */
  suspend(suspended: boolean): void;
}

/**
 * Stores the form at every change, with no delay that a closing panel could cut short.
 * Another window may show the same form, so its changes are taken over here and never overwritten.
 */
export function useAutosave(form: UseFormReturn<Entries>, current: () => SavedForm, restored: boolean): Autosave {
  const t = useTexts();
  const owner = useOwner();
  const suspended = useRef(false);
  /** The entries as this window last stored or took them over. */
  const known = useRef({ ...form.getValues() });
  const ownWrites = useRef(0);
  const takingOver = useRef(false);
  const [isSaved, setSaved] = useState(restored);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function store(saved: SavedForm): Promise<void> {
    known.current = saved.entries;
    ownWrites.current += 1;
    const untouched = changedFields(saved.entries, startingEntries(saved.mode, saved.source, t)).length === 0;
    const entry = savedForms(owner).entry(saved.id);
    try {
      const before = await entry.replace(untouched ? null : saved);
      if (before && before.entries.file?.key !== saved.entries.file?.key) await releaseFiles(owner, before);
      setSaved(!untouched);
      setFailure(null);
    } catch (error) {
      setFailure(failureOf(error));
    }
  }

  const onChange = useEffectEvent(() => {
    if (suspended.current || takingOver.current) return;
    const saved = current();
    if (changedFields(saved.entries, known.current).length > 0) void store(saved);
  });
  useEffect(() => form.subscribe({ formState: { values: true }, callback: () => onChange() }), [form]);

  const takeOver = useEffectEvent(async (changedKeys: string[]) => {
    const entry = savedForms(owner).entry(current().id);
    if (!changedKeys.includes(entry.key)) return;
    const writesBefore = ownWrites.current;
    // The lock puts this read behind our own writes, and anything typed after it is newer than what it finds.
    const stored = await betweenWrites(entry.read);
    if (ownWrites.current !== writesBefore || suspended.current) return;
    setSaved(stored !== null);
    if (!stored || failure) return;
    const changed = changedFields(stored.entries, known.current);
    known.current = stored.entries;
    takingOver.current = true;
    for (const name of changed) form.setValue(name, stored.entries[name]);
    takingOver.current = false;
  });
  useEffect(() => {
    const listener = (changes: object): void => void takeOver(Object.keys(changes)).catch(ignoreFailure);
    browser.storage.onChanged.addListener(listener);
    return () => browser.storage.onChanged.removeListener(listener);
  }, []);

  return {
    isSaved,
    failure,
    store,
    suspend(value) {
      suspended.current = value;
    },
  };
}
