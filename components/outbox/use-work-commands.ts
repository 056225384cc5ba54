import { askWorker } from '@/lib/messages/ask-worker';
import { useCommand } from '../data/use-command';
import { useOwner } from '../session/use-owner';

function useWorkCommand(message: 'discardWork' | 'retryWork'): (id: string) => void {
  const { sessionId } = useOwner();
  const run = useCommand();
  return (id) => run(() => askWorker(message, { sessionId, id }));
}

export const useDiscardWork = (): ((id: string) => void) => useWorkCommand('discardWork');
export const useRetryWork = (): ((id: string) => void) => useWorkCommand('retryWork');
