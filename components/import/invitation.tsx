import { Button, type ButtonProps } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../data/use-texts';
import { FilePicker, type FileSource } from '../ui/file-picker';
import { useIsTouch } from '../ui/use-is-touch';
import classes from './invitation.module.css';
import { useAddFiles } from './use-add-files';

/** `compact` is for a list that has entries already. */
export function Invitation({ compact = false }: { compact?: boolean }): ReactNode {
  const t = useTexts();
  const words = t.importing;
  const isTouch = useIsTouch();
  const size = compact ? 'xs' : 'sm';
  return (
    <section className={classes.invitation} data-compact={compact} aria-label={t.app.titles.import}>
      {!compact && <IconFileImport size={32} stroke={1.5} aria-hidden />}
      {compact && !isTouch && <strong>{words.dropMore}</strong>}
      {!compact && <strong>{isTouch ? words.touchInvitation : words.invitation}</strong>}
      {!compact && <p>{isTouch ? words.touchHint : words.invitationHint}</p>}
      <div>
        <ChooseButton size={size} variant={compact ? 'default' : 'filled'} source="files">
          {words.chooseFiles}
        </ChooseButton>
        <ChooseButton size={size} variant="default" source={isTouch ? 'camera' : 'folder'}>
          {isTouch ? t.attachment.takePhoto : words.chooseFolder}
        </ChooseButton>
      </div>
    </section>
  );
}

function ChooseButton({ source, ...button }: ButtonProps & { source: FileSource }): ReactNode {
  const addFiles = useAddFiles();
  return (
    <FilePicker source={source} onChoose={addFiles}>
      {(open) => <Button {...button} px="sm" onClick={open} />}
    </FilePicker>
  );
}
