import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../data/use-texts';
import { ConfirmDialog } from '../ui/confirm-dialog';

interface EditButtonProps {
  stressed: boolean;
  mayHaveArrived: boolean;
  onEdit(): void;
}

/** An edited item is sent afresh, with no look for an earlier send, so the user is told when there may be one. */
export function EditButton({ stressed, mayHaveArrived, onEdit }: EditButtonProps): ReactNode {
  const words = useTexts().outbox;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        variant={stressed ? 'filled' : 'default'}
        size="xs"
        onClick={mayHaveArrived ? () => setAsking(true) : onEdit}
      >
        {words.edit}
      </Button>
      <ConfirmDialog
        opened={asking}
        title={words.editTitle}
        confirmLabel={words.editAnyway}
        onConfirm={onEdit}
        onClose={() => setAsking(false)}
      >
        {words.editMayHaveArrived}
      </ConfirmDialog>
    </>
  );
}
