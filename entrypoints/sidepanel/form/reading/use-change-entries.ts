import { useFormContext } from 'react-hook-form';
import type { Entries } from '@/lib/form/entries';

/** Applies a rule to the entries as they are at that moment, as one change. */
export function useChangeEntries(): (change: (entries: Entries) => Entries) => void {
  const form = useFormContext<Entries>();
  return (change) => form.setValues(change({ ...form.getValues() }));
}
