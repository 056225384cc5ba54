import type { ReactNode } from 'react';
import { useLoaded } from '@/components/data/use-loaded';
import { WorkState } from '@/components/outbox/work-state';
import type { Texts } from '@/lib/texts/catalogue';
import { describeAdvice } from '@/lib/todo/describe-advice';
import { canAskOffice } from '@/lib/todo/office-question';
import type { TodoRow } from '@/lib/todo/row';
import classes from './dashboard.module.css';

const loadButtons = () => import('./row-buttons');

/** What an opened row says and offers besides its columns. Null for a row that has nothing of the kind. */
export function notesOf(row: TodoRow, open: boolean, t: Texts): ReactNode {
  const advice = describeAdvice(row, t);
  if (advice.length === 0 && !row.work && !canAskOffice(row)) return null;
  return <RowNotes {...{ row, advice, open }} />;
}

function RowNotes({ row, advice, open }: { row: TodoRow; advice: string[]; open: boolean }): ReactNode {
  const buttons = useLoaded(loadButtons, open);
  return (
    <div className={classes.notes}>
      {row.work && <WorkState work={row.work} />}
      {advice.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {buttons && <buttons.RowButtons row={row} />}
    </div>
  );
}
