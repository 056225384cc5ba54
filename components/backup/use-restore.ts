import { proxy } from 'comlink';
import { useState } from 'react';
import { type BackupProblem, MOST_BYTES } from '@/lib/backup/format';
import { type Backup, readBackup } from '@/lib/backup/read-backup';
import { type Outcome, restoreBackup } from '@/lib/backup/restore-backup';
import { type Failure, failureOf } from '@/lib/failure/failure';
import { startConverter } from '@/lib/threads/converter';
import { useOwner } from '../session/use-owner';
import { useFreshSignal } from './use-fresh-signal';

/** The signal ends the thread that holds the unlocked backup. */
interface Opened {
  backup: Backup;
  signal: AbortSignal;
}

type RestoreState =
  | { step: 'locked'; isWrong: boolean }
  | { step: 'checking'; share: number }
  | { step: 'refused'; problem: BackupProblem }
  | { step: 'open'; opened: Opened; failure?: Failure }
  | { step: 'restoring'; done: number; total: number }
  | { step: 'restored'; outcome: Outcome };

interface Restoring {
  state: RestoreState;
  open(passphrase: string): Promise<void>;
  restore(opened: Opened): Promise<void>;
}

export function useRestore(file: File, problemAtSight: BackupProblem | null): Restoring {
  const owner = useOwner();
  const freshSignal = useFreshSignal();
  const [state, setState] = useState<RestoreState>(
    problemAtSight ? { step: 'refused', problem: problemAtSight } : { step: 'locked', isWrong: false },
  );

  async function read(passphrase: string, signal: AbortSignal): Promise<Backup | BackupProblem> {
    const run = startConverter(signal);
    // Progress comes by a channel of its own, so it may come after the result.
    const onProgress = (share: number): void =>
      setState((current) => (current.step === 'checking' ? { step: 'checking', share } : current));
    const zip = await run(
      async (converter) => await converter.openLockedZip(file, passphrase, MOST_BYTES, proxy(onProgress)),
    );
    if (typeof zip === 'string') return zip;
    return readBackup(owner, { paths: () => run(() => zip.paths()), read: (path) => run(() => zip.read(path)) });
  }

  async function open(passphrase: string): Promise<void> {
    const signal = freshSignal();
    setState({ step: 'checking', share: 0 });
    const backup = await read(passphrase, signal).catch((): BackupProblem => 'unreadable');
    if (backup === 'wrong-passphrase') setState({ step: 'locked', isWrong: true });
    else if (typeof backup === 'string') setState({ step: 'refused', problem: backup });
    else setState({ step: 'open', opened: { backup, signal } });
  }

  async function restore(opened: Opened): Promise<void> {
    const onProgress = (done: number, total: number): void => setState({ step: 'restoring', done, total });
    onProgress(0, 0);
    try {
      const outcome = await restoreBackup(owner, opened.backup, { signal: opened.signal, onProgress });
      setState({ step: 'restored', outcome });
    } catch (error) {
      setState({ step: 'open', opened, failure: failureOf(error) });
    }
  }

  return { state, open, restore };
}
