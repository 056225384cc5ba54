import { useState } from 'react';
import { noteMade } from '@/lib/backup/changes';
import { makeBackup } from '@/lib/backup/make-backup';
import { localDate } from '@/lib/dates/calendar-date';
import { exportName } from '@/lib/export/export-name';
import { type Failure, failureOf } from '@/lib/failure/failure';
import { sessionItem } from '@/lib/session/stored';
import { withConverter } from '@/lib/threads/converter';
import { saveFile } from '../files/save-file';
import { useOwner } from '../session/use-owner';
import { useBackupTexts } from './use-backup-texts';
import { useFreshSignal } from './use-fresh-signal';

type MakingState =
  | { step: 'choosing'; problem?: Failure | 'too-large' }
  | { step: 'working'; done: number; total: number }
  | { step: 'made'; file: File; lostFiles: number };

interface Making {
  state: MakingState;
  start(passphrase: string, withKept: boolean): Promise<void>;
}

export function useMakeBackup(): Making {
  const words = useBackupTexts();
  const owner = useOwner();
  const freshSignal = useFreshSignal();
  const [state, setState] = useState<MakingState>({ step: 'choosing' });

  async function start(passphrase: string, withKept: boolean): Promise<void> {
    const signal = freshSignal();
    const onProgress = (done: number, total: number): void => setState({ step: 'working', done, total });
    onProgress(0, 0);
    try {
      const made = await withConverter(signal, (converter) =>
        makeBackup(owner, { withKept, onProgress, startZip: () => converter.writeLockedZip(passphrase) }),
      );
      if (made === 'too-large') return setState({ step: 'choosing', problem: made });
      const holder = (await sessionItem.read())?.identity?.user.name ?? null;
      const name = exportName(
        words.make.fileName,
        { holder, shared: owner.shared, today: localDate(made.madeAt) },
        'zip.age',
      );
      // With no type of its own, a browser might take it for text and rename it.
      const file = new File([made.file], name, { type: 'application/octet-stream' });
      signal.throwIfAborted();
      // It fails if the session has ended meanwhile, when the backup may lack what was removed.
      await noteMade(owner, made.contents, made.madeAt);
      saveFile(file);
      setState({ step: 'made', file, lostFiles: made.lostFiles });
    } catch (error) {
      if (!signal.aborted) setState({ step: 'choosing', problem: failureOf(error) });
    }
  }

  return { state, start };
}
