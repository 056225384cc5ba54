import { Button } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../data/use-texts';

export function BackButton({ onClick }: { onClick(): void }): ReactNode {
  const t = useTexts();
  return (
    <Button
      variant="default"
      size="xs"
      flex="none"
      leftSection={<IconArrowLeft size={14} aria-hidden />}
      onClick={onClick}
    >
      {t.app.back}
    </Button>
  );
}
