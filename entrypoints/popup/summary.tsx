import { type ReactNode, useMemo } from 'react';
import { useCoreTexts } from '@/components/data/use-core-texts';
import { useStored } from '@/components/data/use-stored';
import { SummaryCards } from '@/components/documents/summary/summary-cards';
import { useSync, useSyncOnOpen } from '@/components/documents/use-sync';
import { LoadFailure } from '@/components/failure/load-failure';
import { ContractButton } from '@/components/glance/contract-button';
import { useContractLine } from '@/components/glance/use-contract-line';
import { useOwner } from '@/components/session/use-owner';
import { useTodo } from '@/components/todo/use-todo-list';
import { snapshotItem } from '@/lib/documents/stored';
import { ROUTES } from '@/lib/navigation/routes';
import { popupTodo } from '@/lib/todo/popup-todo';
import { Finder } from './finder';
import { TodoSummary } from './popup-todo';

export function Summary({ onOpen }: { onOpen(route: string): void }): ReactNode {
  useSyncOnOpen('openPopup');
  const t = useCoreTexts();
  const owner = useOwner();
  const snapshot = useStored(snapshotItem(owner));
  const sync = useSync();
  const { rows, check = null } = useTodo() ?? {};
  const contract = useContractLine(check);
  const todo = useMemo(() => rows && popupTodo(rows, owner.shared, t), [rows, owner.shared, t]);
  const failure = !snapshot && !sync.running && sync.failure;
  const summary = todo ? <TodoSummary todo={todo} onOpen={onOpen} /> : null;
  return (
    <>
      {failure ? (
        <LoadFailure failure={failure} onRetry={sync.refresh} />
      ) : (
        <SummaryCards onSelect={(card) => onOpen(ROUTES.filtered(card))} />
      )}
      {contract && <ContractButton line={contract} onClick={() => onOpen(contract.route)} />}
      {rows && todo?.find ? (
        <Finder label={todo.find} rows={rows} onOpen={onOpen}>
          {summary}
        </Finder>
      ) : (
        summary
      )}
    </>
  );
}
