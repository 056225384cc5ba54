import { type Query, type UseQueryOptions, useQuery } from '@tanstack/react-query';
import type { Watch } from '@/lib/storage/areas';
import type { Readable } from '@/lib/storage/stored-item';
import { queryClient } from './query-client';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: { watch?: Watch };
  }
}

export function storedQuery<T>({ area, key, read, watch }: Readable<T>): UseQueryOptions<T> {
  return {
    queryKey: ['stored', area, key],
    queryFn: () => read(),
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

/** A read that is under way may have missed the change, so it is followed by another. */
function readAgain(query: Query): void {
  void Promise.allSettled([query.promise]).then(() => query.fetch());
}

// An item stays in the cache for the life of the page, and is watched for as long.
queryClient.getQueryCache().subscribe(({ type, query }) => {
  if (type === 'added') query.meta?.watch?.(() => readAgain(query));
});
