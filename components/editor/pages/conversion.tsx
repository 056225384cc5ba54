import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '../../data/use-texts';
import classes from './attachment.module.css';
import type { Attaching } from './use-attaching';

export function Conversion({ progress, onCancel }: { progress: Attaching['progress']; onCancel(): void }): ReactNode {
  const t = useTexts();
  const label = progress ? t.attachment[progress.task](progress.page, progress.pages) : t.attachment.working;
  return (
    <Group gap="sm" wrap="nowrap" className={classes.conversion}>
      <Stack gap={4} flex={1}>
        <Text size="xs" role="status">
          {label}
        </Text>
        <Progress aria-label={label} animated value={progress ? ((progress.page - 0.5) / progress.pages) * 100 : 0} />
      </Stack>
      <Button variant="default" size="xs" onClick={onCancel}>
        {t.app.cancel}
      </Button>
    </Group>
  );
}

interface PausedConversionProps {
  count: number;
  onResume(): void;
  onCancel(): void;
}

/** For files that were chosen in another window, which may have been closed since, or that keep stopping the page. */
export function PausedConversion({ count, onResume, onCancel }: PausedConversionProps): ReactNode {
  const t = useTexts();
  return (
    <Group gap="xs" wrap="nowrap" className={classes.conversion}>
      <Text size="xs" role="status" flex={1}>
        {t.attachment.waiting(count)}
      </Text>
      <Button variant="light" size="xs" onClick={onResume}>
        {t.attachment.addNow}
      </Button>
      <Button variant="default" size="xs" onClick={onCancel}>
        {t.app.cancel}
      </Button>
    </Group>
  );
}
