import { type Query, type UseQueryOptions, useQuery } from '@tanstack/react-query';
import type { PersonalItem } from '@/lib/session/personal-item';
import type { Watch } from '@/lib/storage/areas';
import type { Readable } from '@/lib/storage/stored-item';
import { queryClient } from './query-client';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: { watch?: Watch };
  }
}

/** By key, this page's last write to an item. Writes end in the order that they began. */
const lastWrites = new Map<string, Promise<unknown>>();

export function storedQuery<T>({ area, key, read, watch }: Readable<T>): UseQueryOptions<T> {
  return {
    queryKey: ['stored', area, key],
    async queryFn() {
      await lastWrites.get(key);
      return read();
    },
    meta: { watch },
    staleTime: Infinity,
    gcTime: Infinity,
  };
}

/** A stored item's value, followed as it changes. Undefined until it has been read. */
export function useStored<T>(item: Readable<T>): T | undefined {
  return useQuery(storedQuery(item)).data;
}

/** Reads an item ahead of the first render, which then needs no placeholder. */
export function preload<T>(item: Readable<T>): Promise<T> {
  return queryClient.fetchQuery(storedQuery(item));
}

/** Shows a change before it is stored. No older value replaces it, unless the write fails. */
export function changeAtOnce<T>(item: PersonalItem<T>, change: (value: T) => T): Promise<T> {
  const { queryKey } = storedQuery(item);
  const written = item.update(change);
  lastWrites.set(item.key, Promise.allSettled([written]));
  queryClient.setQueryData<T>(queryKey, (shown) => shown && change(shown));
  // Drops any read that is under way, for one that waits for the write.
  void queryClient.refetchQueries({ queryKey }, { cancelRefetch: true });
  return written;
}

/** A read that is under way may have missed the change, so it is followed by another. */
function readAgain(query: Query): void {
  void Promise.allSettled([query.promise]).then(() => query.fetch());
}

const stopWatching = new WeakMap<Query, (() => void) | undefined>();

// An item is watched for as long as it is in the cache, which is the life of the page unless something removes it.
queryClient.getQueryCache().subscribe(({ type, query }) => {
  if (type === 'added')
    stopWatching.set(
      query,
      query.meta?.watch?.(() => readAgain(query)),
    );
  if (type === 'removed') stopWatching.get(query)?.();
});
