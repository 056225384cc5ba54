import { askWorker } from '@/lib/messages/ask-worker';
import { useCommand } from '../data/use-command';
import { useOwner } from '../session/use-owner';

export interface KeepCommands {
  keep(documentIds: string[]): void;
  remove(documentIds: string[]): void;
  cancel(): void;
}

export function useKeepCommands(): KeepCommands {
  const { sessionId } = useOwner();
  const run = useCommand();
  return {
    keep: (documentIds) => run(() => askWorker('keepOffline', { sessionId, documentIds })),
    remove: (documentIds) => run(() => askWorker('removeKept', { sessionId, documentIds })),
    cancel: () => run(() => askWorker('cancelKeeping', { sessionId })),
  };
}
