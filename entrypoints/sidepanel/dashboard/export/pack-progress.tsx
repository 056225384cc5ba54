import { Button, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useClock } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import type { Standing } from '@/lib/documents/standing';
import type { GatherProgress } from '@/lib/export/gather-files';
import { describeWait } from '@/lib/failure/describe-failure';

interface PackProgressProps {
  documents: Standing[];
  /** Null while the kept files are being read. */
  progress: GatherProgress | null;
  onCancel(): void;
}

export function PackProgress({ documents, progress, onCancel }: PackProgressProps): ReactNode {
  const t = useTexts();
  const words = t.exporting.pack;
  const { done = 0, versionId, waitingUntil } = progress ?? {};
  const current = documents.find(({ inForce }) => inForce?.id === versionId);
  const waiting = useClock((now) => (waitingUntil ? describeWait(waitingUntil, now, t) : null));
  return (
    <>
      <div>
        <Text size="sm" fw={600} role="status">
          {words.progress(done + 1, documents.length)}
        </Text>
        <Text size="sm" lineClamp={1} mih="1lh">
          {current?.name}
        </Text>
      </div>
      <Progress value={(100 * done) / documents.length} aria-label={words.title} />
      <Text size="sm">{waiting ?? words.keepOpen}</Text>
      <Group justify="flex-end">
        <Button autoFocus variant="default" onClick={onCancel}>
          {t.app.cancel}
        </Button>
      </Group>
    </>
  );
}
