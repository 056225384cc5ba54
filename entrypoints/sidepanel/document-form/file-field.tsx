import { CloseButton, Group, Input, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconFileCheck, IconUpload } from '@tabler/icons-react';
import { type ReactNode, useId, useState } from 'react';
import { useOwner } from '@/components/data/use-owner';
import { useTexts } from '@/components/use-texts';
import { failureOf } from '@/lib/failure';
import { nameForType } from '@/lib/files/file-name';
import { formatSize } from '@/lib/files/format-size';
import { isAccepted, MAX_FILE_SIZE, wrongTypeMessage } from '@/lib/form/file-rules';
import type { Accepts } from '@/lib/options';
import { putFile } from '@/lib/storage/file-store';
import { describeFailure } from '@/lib/texts/describe-failure';
import { useField } from './use-field';

export function FileField({ accepts, optional }: { accepts: Accepts; optional: boolean }): ReactNode {
  const t = useTexts();
  const words = t.form.file;
  const owner = useOwner();
  const id = useId();
  const { value, onChange, onBlur, error, disabled } = useField('file');
  const [refusal, setRefusal] = useState<string>();

  /** Resolves with the reason if the file is refused. What was chosen before then stays. */
  async function take([file, ...others]: File[]): Promise<string | undefined> {
    if (!file || others.length > 0) return words.oneOnly;
    if (file.size > MAX_FILE_SIZE) return t.form.fileTooLarge;
    const { documentFileType } = await import('@/lib/files/file-type');
    const type = await documentFileType(file);
    if (!isAccepted(type, accepts)) return wrongTypeMessage(accepts, t);
    onChange(await putFile(owner, file, nameForType(file.name, type), type));
  }

  return (
    <Input.Wrapper
      id={id}
      label={t.form.labels.file}
      description={optional && words.keepsCurrent}
      error={refusal ?? error}
    >
      <Stack gap={6} my={4}>
        {value && (
          <Group gap="xs" wrap="nowrap">
            <IconFileCheck size={20} aria-hidden />
            <Text size="sm" flex={1} miw={0}>
              {value.name} · {formatSize(value.size)}
            </Text>
            <CloseButton
              aria-label={words.remove}
              disabled={disabled}
              onClick={() => {
                setRefusal(undefined);
                onChange(null);
                onBlur();
              }}
            />
          </Group>
        )}
        <Dropzone
          role="button"
          inputProps={{ id, style: { display: 'none' } }}
          disabled={disabled}
          useFsAccessApi={false}
          onDrop={async (files) => setRefusal(await take(files).catch((cause) => describeFailure(failureOf(cause), t)))}
        >
          <Group gap="xs" wrap="nowrap" justify="center">
            <IconUpload size={20} aria-hidden />
            <div>
              <Text size="sm">{value ? words.replace : words.prompt}</Text>
              <Text size="xs" c="dimmed">
                {words.limits(t.form.fileTypes[accepts])}
              </Text>
            </div>
          </Group>
        </Dropzone>
      </Stack>
    </Input.Wrapper>
  );
}
