import { type UseQueryOptions, useQuery } from '@tanstack/react-query';
import { browser } from 'wxt/browser';
import type { Readable } from '@/lib/storage/stored-item';
import { queryClient } from './query-client';

export function storedQuery<T>(item: Readable<T>): UseQueryOptions<T> {
  return {
    queryKey: ['stored', item.area, item.key, ...(item.dependsOn ?? [])],
    queryFn: () => item.read(),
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

browser.storage.onChanged.addListener((changes) => {
  const changed = Object.keys(changes);
  for (const query of queryClient.getQueryCache().findAll({ queryKey: ['stored'] })) {
    const watched = query.queryKey.slice(2).map(String);
    if (!changed.some((key) => watched.some((prefix) => key.startsWith(prefix)))) continue;
    // A read that is under way may have missed this change, so it is followed by another.
    void Promise.allSettled([query.promise]).then(() => query.fetch());
  }
});
