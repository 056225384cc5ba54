import { Button, Group, Input, Progress, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { useWindowEvent } from '@mantine/hooks';
import { IconUpload } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { useTexts } from '@/components/data/use-texts';
import type { Accepts } from '@/lib/pick-lists/pick-list';
import { attach, compose } from '@/lib/scans/attach';
import { type Arrangement, type Attachment, resultOf } from '@/lib/scans/attachment';
import { describeProblem } from '@/lib/scans/describe-problem';
import { useField } from '../fields/use-field';
import { AttachedFile } from './attached-file';
import { type Attaching, useAttaching } from './use-attaching';

function arrangementOf(attachment: Attachment | null): Arrangement {
  return { photos: attachment?.photos ?? [], wantsOriginal: attachment?.wantsOriginal ?? false };
}

interface FileFieldProps {
  /** Undefined while no document is chosen. The field is then out of sight, but a conversion carries on. */
  accepts: Accepts | undefined;
  description: ReactNode;
}

export function FileField({ accepts, description }: FileFieldProps): ReactNode {
  const t = useTexts();
  const words = t.attachment;
  const id = useId();
  const { value, onChange, onBlur, error, ref } = useField('file');
  const attaching = useAttaching(accepts ?? 'any', onChange);
  const [wanted, setWanted] = useState<Arrangement | null>(null);
  const [cameTooSoon, setCameTooSoon] = useState(false);
  const arrangement = (attaching.running && wanted) || arrangementOf(value);
  const converting = attaching.running && wanted === null;

  function take(files: File[]): void {
    if (!accepts || files.length === 0) return;
    setCameTooSoon(attaching.running);
    if (attaching.running) return;
    setWanted(null);
    attaching.run((workshop) => attach(files, value, workshop));
  }

  function arrange(next: Arrangement): void {
    setWanted(next);
    attaching.run((workshop) => compose(next, workshop));
  }

  function remove(): void {
    attaching.cancel();
    setCameTooSoon(false);
    onChange(null);
    onBlur();
  }

  // Another kind of document may want the same photos as a PDF, or no longer.
  const outdated = accepts && value?.photos && resultOf(arrangementOf(value), accepts).type !== value.type;
  const remake = useEffectEvent(() => arrange(arrangement));
  useEffect(() => {
    // Remaking would end a conversion and lose its photos, so it waits.
    if (outdated && !converting) remake();
  }, [outdated, converting]);

  useWindowEvent('paste', ({ clipboardData }) => {
    // Spreadsheets put a picture of the cell beside its text, and then the text is what was meant.
    if (clipboardData?.getData('text/plain') && document.activeElement instanceof HTMLInputElement) return;
    take([...(clipboardData?.files ?? [])]);
  });

  if (!accepts) return null;
  const tooManyPhotos = accepts === 'image' && arrangement.photos.length > 1 && words.problems['one-photo-only']();
  const problem = attaching.error ? describeProblem(attaching.error, accepts, t) : tooManyPhotos || error;
  const prompt = !value ? words.prompt : value.photos && accepts !== 'image' ? words.addPages : words.replace;
  return (
    <Input.Wrapper
      id={id}
      label={t.form.labels.file}
      description={description}
      error={problem}
      errorProps={{ role: 'alert' }}
    >
      <Stack gap={6} my={4}>
        {value && (
          <div inert={converting}>
            <AttachedFile
              attachment={value}
              arrangement={arrangement}
              accepts={accepts}
              onArrange={arrange}
              onRemove={remove}
            />
          </div>
        )}
        <Dropzone
          role="button"
          inputProps={{ id, style: { display: 'none' } }}
          aria-describedby={problem ? `${id}-error` : undefined}
          useFsAccessApi={false}
          onDrop={take}
        >
          {/* A ref on Dropzone would replace its own, which its keyboard handling needs. */}
          <Group ref={(content) => ref(content?.closest('[role="button"]'))} gap="xs" wrap="nowrap" justify="center">
            <IconUpload size={20} aria-hidden />
            <div>
              <Text size="sm">{prompt}</Text>
              <Text size="xs" c="dimmed">
                {words.hints[accepts]}
              </Text>
            </div>
          </Group>
        </Dropzone>
        {converting && <Conversion {...attaching} />}
        {cameTooSoon && (
          <Text size="xs" role="alert">
            {words.cameTooSoon}
          </Text>
        )}
      </Stack>
    </Input.Wrapper>
  );
}

function Conversion({ progress, cancel }: Attaching): ReactNode {
  const t = useTexts();
  const label = progress ? t.attachment.converting(progress.page, progress.pages) : t.attachment.working;
  return (
    <Group gap="sm" wrap="nowrap">
      <Stack gap={4} flex={1}>
        <Text size="xs" role="status">
          {label}
        </Text>
        <Progress aria-label={label} animated value={progress ? ((progress.page - 0.5) / progress.pages) * 100 : 0} />
      </Stack>
      <Button variant="default" size="xs" onClick={cancel}>
        {t.app.cancel}
      </Button>
    </Group>
  );
}
