import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useLoaded } from '@/components/data/use-loaded';
import { useTexts } from '@/components/data/use-texts';
import { useRetryWork } from '@/components/outbox/use-work-commands';
import { RowButton, RowLink } from '@/components/todo/row-link';
import { describeRow } from '@/lib/todo/describe-row';
import type { TodoRow } from '@/lib/todo/row';

const loadQuestion = () => import('@/components/office/ask-office');

/** The one thing that a row offers to do. */
export function RowAction({ row, onOpen }: { row: TodoRow; onOpen(): void }): ReactNode {
  const { action } = describeRow(row, useTexts());
  const retry = useRetryWork();
  const [asking, setAsking] = useState(false);
  const question = useLoaded(loadQuestion, asking);
  if (!action) return null;
  if ('route' in action) return <RowLink id={row.id} link={Link} {...action} />;

  const commands = {
    open: onOpen,
    askOffice: () => setAsking(true),
    retry: () => row.work?.kind === 'item' && retry(row.work.item.id),
  };
  return (
    <>
      <RowButton id={row.id} label={action.label} onClick={commands[action.command]} />
      {asking && question && <question.AskOfficeDialog row={row} onClose={() => setAsking(false)} />}
    </>
  );
}
