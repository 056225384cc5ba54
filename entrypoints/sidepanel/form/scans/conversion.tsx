import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import classes from './attachment.module.css';
import type { Attaching } from './use-attaching';

export function Conversion({ progress, cancel }: Attaching): ReactNode {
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
      <Button variant="default" size="xs" onClick={cancel}>
        {t.app.cancel}
      </Button>
    </Group>
  );
}
