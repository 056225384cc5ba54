import { Button, type ButtonProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { sessionItem } from '@/lib/session/stored';
import { officeQuestion } from '@/lib/todo/office-question';
import type { TodoRow } from '@/lib/todo/row';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { useOwner } from '../session/use-owner';
import { OfficeDialog } from './office-dialog';

interface AskOfficeDialogProps {
  row: TodoRow;
  opened?: boolean;
  onClose(): void;
}

export function AskOfficeDialog({ row, opened = true, onClose }: AskOfficeDialogProps): ReactNode {
  const t = useTexts();
  const sender = { name: useStored(sessionItem)?.identity?.user.name ?? null, shared: useOwner().shared };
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
