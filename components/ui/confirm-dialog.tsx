import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '../data/use-texts';
import { Dialog } from './dialog';

interface ConfirmDialogProps {
  opened: boolean;
  title: string;
  children: ReactNode;
  confirmLabel: string;
  /** A button for a way on that loses nothing. */
  alternative?: ReactNode;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something is lost. */
export function ConfirmDialog({
  opened,
  title,
  children,
  confirmLabel,
  alternative,
  onConfirm,
  onClose,
}: ConfirmDialogProps): ReactNode {
  const t = useTexts();
  return (
    <Dialog {...{ opened, title, onClose }}>
      <Text size="sm">{children}</Text>
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" data-autofocus onClick={onClose}>
          {t.app.cancel}
        </Button>
        <Button
          color="red.9"
          onClick={() => {
            onConfirm();
            onClose();
          }}
        >
          {confirmLabel}
        </Button>
        {alternative}
      </Group>
    </Dialog>
  );
}
