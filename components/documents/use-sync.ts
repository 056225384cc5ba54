import { useIsFetching, useIsMutating, useMutation, useQuery } from '@tanstack/react-query';
import { syncFailureItem } from '@/lib/documents/stored';
import type { Failure } from '@/lib/failure/failure';
import { askWorker } from '@/lib/messages/ask-worker';
import { useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';

/** Tells the worker that a surface is in use, so that it can refresh whatever has grown old. */
export function useSyncOnOpen(message: 'openPanel' | 'openPopup'): void {
  const { sessionId } = useOwner();
  useQuery({
    queryKey: ['sync', sessionId],
    queryFn: () => askWorker(message, { sessionId }).then(() => null),
    refetchOnWindowFocus: true,
    refetchOnReconnect: true,
    notifyOnChangeProps: [],
  });
}

export interface Sync {
  failure: Failure | null;
  running: boolean;
  refresh(): void;
}

export function useSync(): Sync {
  const owner = useOwner();
  const key = ['sync', owner.sessionId];
  const { mutate } = useMutation({
    mutationKey: key,
    mutationFn: () => askWorker('refreshDocuments', { sessionId: owner.sessionId }),
  });
  return {
    failure: useStored(syncFailureItem(owner)) ?? null,
    running: useIsFetching({ queryKey: key }) + useIsMutating({ mutationKey: key }) > 0,
    refresh: () => mutate(),
  };
}
