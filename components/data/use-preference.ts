import type { PersonalItem } from '@/lib/session/personal-item';
import { queryClient } from './query-client';
import { useCommand } from './use-command';
import { storedQuery, useStored } from './use-stored';

export type Preference<T> = [value: T | undefined, change: (change: Partial<T>) => void];

/** A change shows at once, or a ticked box or dropped row would jump back until the write is done. */
export function usePreference<T extends object>(item: PersonalItem<T>): Preference<T> {
  const value = useStored(item);
  const run = useCommand();
  return [
    value,
    (change) => {
      queryClient.setQueryData(storedQuery(item).queryKey, { ...value, ...change });
      run(() => item.update((stored) => ({ ...stored, ...change })));
    },
  ];
}
