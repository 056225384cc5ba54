import { failureOf } from '@/lib/failure';
import { type TablePreferences, tablePreferencesItem } from '@/lib/storage/preference-items';
import { describeFailure } from '@/lib/texts/describe-failure';
import { queryClient } from '../data/query-client';
import { useOwner } from '../data/use-owner';
import { storedQuery, useStored } from '../data/use-stored';
import { showToast } from '../toast';
import { useTexts } from '../use-texts';

export type TableName = Parameters<typeof tablePreferencesItem>[0];

export function useTablePreferences(
  table: TableName,
): [TablePreferences | undefined, (change: Partial<TablePreferences>) => void] {
  const t = useTexts();
  const item = tablePreferencesItem(table, useOwner());
  const preferences = useStored(item);
  return [
    preferences,
    (change) => {
      // Shown at once, or a dropped row would jump back until the write is done.
      queryClient.setQueryData(storedQuery(item).queryKey, { ...preferences, ...change });
      item
        .update((stored) => ({ ...stored, ...change }))
        .catch((error: unknown) => showToast('error', describeFailure(failureOf(error), t)));
    },
  ];
}
