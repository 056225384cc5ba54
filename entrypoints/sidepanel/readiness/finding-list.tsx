import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { OfficeDialog } from '@/components/office/office-dialog';
import { useSender } from '@/components/office/use-sender';
import { KeepingStatus } from '@/components/offline/keeping-status';
import { useTodoSources } from '@/components/todo/use-todo-list';
import { axisFor } from '@/lib/readiness/axis';
import type { Check } from '@/lib/readiness/check';
import type { ContractEntry } from '@/lib/readiness/contract';
import { marginOf } from '@/lib/readiness/describe-finding';
import type { Requirement } from '@/lib/readiness/requirement';
import { contractMessage } from '@/lib/todo/contract-message';
import { contractRows } from '@/lib/todo/contract-rows';
import { TODO_GROUPS } from '@/lib/todo/row';
import { useNavigationMemory } from '../layout/navigation-memory';
import { FindingGroup, NotNeeded } from './finding-groups';
import classes from './finding-groups.module.css';
import { FindingsContext, type FindingsScope } from './findings-context';
import { PickDialog } from './pick-dialog';
import { hasBar, Legend } from './time-bar';
import { VerdictCard } from './verdict-card';

interface FindingsProps {
  check: Check;
  onChange(change: Partial<ContractEntry>): void;
}

export function FindingList({ check, onChange }: FindingsProps): ReactNode {
  const t = useTexts();
  const today = useToday();
  const sender = useSender();
  const [query] = useSearchParams();
  const [changedKey, setChangedKey] = useState<string>();
  const [picking, setPicking] = useState<Requirement | null>(null);
  const [writing, setWriting] = useState(false);
  const sources = useTodoSources(check);
  const rows = useMemo(() => (sources ? contractRows(sources, today) : []), [sources, today]);
  const { list } = useNavigationMemory();
  useLayoutEffect(() => {
    // In the order on screen, where what is not needed comes last.
    const shown = rows.toSorted(
      (a, b) => Number(a.finding.section === 'notNeeded') - Number(b.finding.section === 'notNeeded'),
    );
    list.current = [...new Set(shown.flatMap(({ document }) => document?.id ?? []))];
  }, [list, rows]);
  const byGroup = Map.groupBy(rows, ({ finding, group }) => (finding.section === 'notNeeded' ? null : group));
  const { contract, isOnBoard, job, findings } = check;
  const scope: FindingsScope = {
    contract,
    isOnBoard,
    job,
    axis: axisFor(contract, Math.max(0, ...findings.map(marginOf)), today),
    askedKey: query.get('open'),
    changedKey,
    change(key, change) {
      setChangedKey(key);
      onChange(change);
    },
    pickFor: setPicking,
    writeToOffice: () => setWriting(true),
  };
  return (
    <FindingsContext value={scope}>
      <VerdictCard check={check} />
      <KeepingStatus documents={findings.flatMap(({ held }) => held?.document ?? [])} />
      <div className={classes.groups}>
        {TODO_GROUPS.map((group) => (
          <FindingGroup key={group} group={group} rows={byGroup.get(group) ?? []} />
        ))}
        <NotNeeded rows={byGroup.get(null) ?? []} />
        {findings.some(hasBar) && (
          <div className={classes.legend}>
            <Legend />
          </div>
        )}
      </div>
      {picking && <PickDialog requirement={picking} onClose={() => setPicking(null)} />}
      <OfficeDialog
        opened={writing}
        message={contractMessage(rows, check, sender, t)}
        onClose={() => setWriting(false)}
      />
    </FindingsContext>
  );
}
