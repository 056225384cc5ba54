import { Button, type ButtonProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { officeQuestion } from '@/lib/todo/office-question';
import type { TodoRow } from '@/lib/todo/row';
import { useTexts } from '../data/use-texts';
import { OfficeDialog } from './office-dialog';
import { useSender } from './use-sender';

interface AskOfficeDialogProps {
  row: TodoRow;
  opened?: boolean;
  onClose(): void;
}

export function AskOfficeDialog({ row, opened = true, onClose }: AskOfficeDialogProps): ReactNode {
  const t = useTexts();
  const sender = useSender();
  return <OfficeDialog opened={opened} message={officeQuestion(row, sender, t)} onClose={onClose} />;
}

export function AskOfficeButton({ row, ...look }: { row: TodoRow } & ButtonProps): ReactNode {
  const t = useTexts();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="default" size="xs" {...look} onClick={() => setAsking(true)}>
        {look.children ?? t.office.ask}
      </Button>
      <AskOfficeDialog row={row} opened={asking} onClose={() => setAsking(false)} />
    </>
  );
}
