import { Group, Text, UnstyledButton } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconCamera, IconPlus, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { RefCallBack } from 'react-hook-form';
import type { Accepts } from '@/lib/pick-lists/pick-list';
import { useTexts } from '../../data/use-texts';
import { FilePicker } from '../../ui/file-picker';
import { useIsTouch } from '../../ui/use-is-touch';
import classes from './attachment.module.css';

interface FileChooserProps {
  id: string;
  errorId: string | undefined;
  accepts: Accepts;
  hasFile: boolean;
  ref: RefCallBack;
  onChoose(files: File[]): void;
}

/** The whole card while there is no file, and one of its buttons afterwards. */
export function FileChooser({ id, errorId, accepts, hasFile, ref, onChoose }: FileChooserProps): ReactNode {
  const words = useTexts().attachment;
  const isTouch = useIsTouch();
  return (
    <>
      <Dropzone
        role="button"
        className={classes.chooser}
        inputProps={{ id, style: { display: 'none' } }}
        aria-describedby={errorId}
        useFsAccessApi={false}
        onDrop={onChoose}
      >
        {/* A ref on Dropzone would replace its own, which its keyboard handling needs. */}
        <Group ref={(content) => ref(content?.closest('[role="button"]'))} gap={hasFile ? 6 : 'sm'} wrap="nowrap">
          {hasFile ? <IconPlus size={14} aria-hidden /> : <IconUpload size={22} aria-hidden />}
          {hasFile ? (
            words.addPages
          ) : (
            <div>
              <Text size="sm">{isTouch ? words.touchPrompt : words.prompt}</Text>
              <Text size="xs" c="dimmed">
                {words.hints[accepts]}
              </Text>
            </div>
          )}
        </Group>
      </Dropzone>
      {isTouch && (
        <FilePicker source="camera" onChoose={onChoose}>
          {(open) => (
            <UnstyledButton className={classes.camera} onClick={open}>
              <IconCamera size={hasFile ? 14 : 22} aria-hidden />
              {words.takePhoto}
            </UnstyledButton>
          )}
        </FilePicker>
      )}
    </>
  );
}
