import { QueryClient } from '@tanstack/react-query';

export const queryClient = new QueryClient({
  defaultOptions: {
    // The worker decides what the link allows and when to ask again, so a query neither pauses nor retries.
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, refetchOnReconnect: false, gcTime: 0 },
    // A finished mutation would keep its input, such as a NIK, in the cache.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});
