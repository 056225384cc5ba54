import { notifyManager, QueryClient } from '@tanstack/react-query';

const waiting: (() => void)[] = [];

// By default each query tells React in a timer of its own. Fifty that end together, such as a list's thumbnails, then
// make fifty renders before React gets a turn, and it takes that for an endless loop. One timer makes one render.
notifyManager.setScheduler((notify) => {
  if (waiting.push(notify) > 1) return;
  setTimeout(() => {
    for (const next of waiting.splice(0)) next();
  });
});

export const queryClient = new QueryClient({
  defaultOptions: {
    // The worker decides what the link allows and when to ask again, so a query neither pauses nor retries.
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, refetchOnReconnect: false, gcTime: 0 },
    // A finished mutation would keep its input, such as a NIK, in the cache.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});
