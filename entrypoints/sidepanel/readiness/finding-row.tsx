import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { AskOfficeDialog } from '@/components/office/ask-office';
import controls from '@/components/todo/row-controls.module.css';
import { TodoRow } from '@/components/todo/todo-row';
import { ROUTES } from '@/lib/navigation/routes';
import { titleOf } from '@/lib/readiness/describe-finding';
import type { ContractRow } from '@/lib/todo/contract-rows';
import { describeReason } from '@/lib/todo/describe-reason';
import { FindingDetails } from './finding-details';
import { FindingMenu } from './finding-menu';
import classes from './finding-row.module.css';
import { useFindings } from './findings-context';
import { hasBar, MonthAxis, TimeBar } from './time-bar';

function bringIntoView(row: HTMLLIElement | null): void {
  // The router scrolls to the top after the screen is drawn.
  requestAnimationFrame(() => row?.scrollIntoView({ block: 'center' }));
}

export function FindingRow({ row }: { row: ContractRow }): ReactNode {
  const t = useTexts();
  const { askedKey, changedKey } = useFindings();
  const { id, finding, document } = row;
  const isAskedFor = id === askedKey;
  const [open = isAskedFor, setOpen] = useState<boolean>();
  const name = titleOf(finding, t);
  const status = describeReason(row, t);
  const bar = hasBar(finding) && <TimeBar finding={finding} />;
  return (
    <TodoRow
      ref={isAskedFor && changedKey === undefined ? bringIntoView : undefined}
      id={id}
      name={name}
      route={document && ROUTES.view(document.id)}
      link={Link}
      status={status}
      action={
        <>
          <div className={classes.barBeside}>{bar}</div>
          <div className={classes.action}>
            <Action row={row} name={name} open={open} onToggle={() => setOpen(!open)} />
          </div>
        </>
      }
      menu={<FindingMenu finding={finding} />}
      toggle={{ label: t.table.details(name), open, onClick: () => setOpen(!open) }}
    >
      {open && (
        <>
          {bar && (
            <div className={classes.barBelow} data-opened-bar>
              <MonthAxis />
              {bar}
            </div>
          )}
          <FindingDetails row={row} />
        </>
      )}
    </TodoRow>
  );
}

interface ActionProps {
  row: ContractRow;
  name: string;
  open: boolean;
  onToggle(): void;
}

function Action({ row, name, open, onToggle }: ActionProps): ReactNode {
  const t = useTexts();
  const [asking, setAsking] = useState(false);
  const { action, document } = row;
  if (!action) return null;
  const label = t.todo.actions[action.kind];
  if (action.kind === 'answer') {
    return (
      <button type="button" className={controls.action} aria-expanded={open} onClick={onToggle}>
        {label}
      </button>
    );
  }
  if (action.kind === 'askOffice') {
    return (
      <>
        <button type="button" className={controls.action} onClick={() => setAsking(true)}>
          {label}
        </button>
        <AskOfficeDialog row={row} opened={asking} onClose={() => setAsking(false)} />
      </>
    );
  }
  if ('route' in action) {
    const named = action.kind === 'add' ? t.readiness.addNamed(name) : undefined;
    return (
      <Link to={action.route} className={controls.action} aria-label={named}>
        {label}
      </Link>
    );
  }
  // Stuck work has its buttons on the dashboard.
  return (
    <Link to={document?.queued ? ROUTES.document(document.id) : ROUTES.needsYou} className={controls.action}>
      {t.todo.actions.open}
    </Link>
  );
}
