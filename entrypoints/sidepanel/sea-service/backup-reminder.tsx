import { type ReactNode, useState } from 'react';
import { BackupLine } from '@/components/backup/backup-line';
import { useBackupState } from '@/components/backup/use-backup-state';
import { useBackupTexts } from '@/components/backup/use-backup-texts';
import { useLoaded } from '@/components/data/use-loaded';
import buttons from '@/components/ui/plain-button.module.css';
import classes from './sea-service.module.css';

const loadDialog = () => import('@/components/backup/backup-dialog');

/** Shows only while there are changes since the last backup. */
export function BackupReminder(): ReactNode {
  const words = useBackupTexts();
  const state = useBackupState();
  const [opened, setOpened] = useState(false);
  const code = useLoaded(loadDialog, opened);
  const close = (): void => setOpened(false);
  return (
    <>
      {state?.hasChanges && (
        <div className={classes.reminder}>
          <BackupLine />
          <button type="button" className={buttons.quiet} onClick={() => setOpened(true)}>
            {words.backUp}
          </button>
        </div>
      )}
      {opened && code && <code.BackupDialog onClose={close} onDone={close} />}
    </>
  );
}
