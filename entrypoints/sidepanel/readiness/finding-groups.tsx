import { IconChevronDown } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { GroupHeading, TodoRows } from '@/components/todo/todo-row';
import { formatNearDate } from '@/lib/dates/format-date';
import { submitByFor } from '@/lib/readiness/next-step';
import { runsOut } from '@/lib/readiness/section';
import type { ContractRow } from '@/lib/todo/contract-rows';
import type { Group } from '@/lib/todo/row';
import classes from './finding-groups.module.css';
import { FindingRow } from './finding-row';
import { useFindings } from './findings-context';
import { hasBar, MonthAxis } from './time-bar';

interface RowsProps {
  title: string;
  heading: ReactNode;
  rows: ContractRow[];
}

function Rows({ title, heading, rows }: RowsProps): ReactNode {
  return (
    <section className={classes.group} aria-label={title}>
      <div className={classes.top}>
        <GroupHeading>{heading}</GroupHeading>
        {rows.some(({ finding }) => hasBar(finding)) && (
          <div className={classes.months}>
            <MonthAxis />
          </div>
        )}
      </div>
      {rows.length > 0 && (
        <TodoRows>
          {rows.map((row) => (
            <FindingRow key={row.id} row={row} />
          ))}
        </TodoRows>
      )}
    </section>
  );
}

export function FindingGroup({ group, rows }: { group: Group; rows: ContractRow[] }): ReactNode {
  const t = useTexts();
  const today = useToday();
  const { signOn } = useFindings().contract;
  if (rows.length === 0) return null;
  const title = t.todo.groups[group];
  const submitBy = submitByFor(signOn);
  const hasDeadline = group === 'toDo' && today <= signOn && rows.some(({ finding }) => !finding.question);
  const deadline =
    submitBy < today ? t.readiness.submitNow : t.readiness.submitAllBy(formatNearDate(submitBy, today, t));
  const heading = t.todo.heading(title, rows.length) + (hasDeadline ? ` · ${deadline}` : '');
  return <Rows {...{ title, heading, rows }} />;
}

/** The documents that this contract does not go by, folded away. */
export function NotNeeded({ rows }: { rows: ContractRow[] }): ReactNode {
  const t = useTexts();
  const { changedKey } = useFindings();
  /** The user's last choice, which a row that has just moved here overrules. */
  const [chosen, setChosen] = useState<{ open: boolean; changedKey?: string }>({ open: false });
  const hasNewcomer = changedKey !== chosen.changedKey && rows.some(({ id }) => id === changedKey);
  if (hasNewcomer) setChosen({ open: true, changedKey });
  if (rows.length === 0) return null;
  const { open } = chosen;
  const title = t.todo.sections.notNeeded;
  const runningOut = rows.filter(({ finding }) => runsOut(finding.held?.lasting ?? null)).length;
  const heading = (
    <button
      type="button"
      className={classes.fold}
      aria-expanded={open}
      onClick={() => setChosen({ open: !open, changedKey })}
    >
      {t.todo.heading(title, rows.length)}
      {runningOut > 0 && ` · ${t.readiness.runningOut(runningOut)}`}
      <IconChevronDown size={14} aria-hidden />
    </button>
  );
  return <Rows title={title} heading={heading} rows={open ? rows : []} />;
}
