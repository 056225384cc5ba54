import { askWorker } from '@/lib/messages/ask-worker';
import { useCommand } from '../data/use-command';
import { useOwner } from '../session/use-owner';

export interface KeepCommands {
  keep(documentIds: string[]): void;
  setKeeping(keeps: boolean): void;
  cancel(): void;
}

export function useKeepCommands(): KeepCommands {
  const { sessionId } = useOwner();
  const run = useCommand();
  return {
    keep: (documentIds) => run(() => askWorker('keepOffline', { sessionId, documentIds })),
    setKeeping: (keeps) => run(() => askWorker('setKeeping', { sessionId, keeps })),
    cancel: () => run(() => askWorker('cancelKeeping', { sessionId })),
  };
}
