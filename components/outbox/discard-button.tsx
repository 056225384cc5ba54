import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../data/use-texts';
import { ConfirmDialog } from '../ui/confirm-dialog';

interface DiscardButtonProps {
  label?: string;
  mayHaveArrived?: boolean;
  onDiscard(): void;
}

export function DiscardButton({ label, mayHaveArrived, onDiscard }: DiscardButtonProps): ReactNode {
  const words = useTexts().outbox;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="default" size="xs" onClick={() => setAsking(true)}>
        {label ?? words.discard}
      </Button>
      <ConfirmDialog
        opened={asking}
        title={words.discardTitle}
        confirmLabel={words.discard}
        onConfirm={onDiscard}
        onClose={() => setAsking(false)}
      >
        {words.discardWarning} {mayHaveArrived && words.discardMayHaveArrived}
      </ConfirmDialog>
    </>
  );
}
