import { useCommand } from '@/components/data/use-command';
import { useTexts } from '@/components/data/use-texts';
import { useOwner } from '@/components/session/use-owner';
import { showToast } from '@/components/ui/toast';
import type { Contract, Plan } from '@/lib/readiness/contract';
import { planItem } from '@/lib/readiness/stored';
import { closing } from '@/lib/readiness/succession';

const UNDO_MS = 10_000;

/** Removes one of the plan's contracts, and offers to undo that. */
export function useRemoval(plan: Plan): { removeCurrent(contract: Contract): void; removeNext(): void } {
  const words = useTexts().readiness;
  const item = planItem(useOwner());
  const run = useCommand();

  function remove(message: string, change: (latest: Plan) => Plan, undo: (latest: Plan) => Plan): void {
    run(async () => {
      await item.update(change);
      const action = { label: words.ending.undo, onClick: () => run(() => item.update(undo)) };
      showToast('info', message, { id: 'contract-removed', duration: UNDO_MS, action });
    });
  }

  return {
    removeCurrent: (contract) =>
      remove(
        words.ending.removed,
        (latest) => closing(latest, contract),
        // A contract that has been entered meanwhile becomes the next one.
        ({ next: _next, lastClosed, ...entered }) => ({
          ...plan,
          next: entered.signOn && lastClosed === contract.signOn ? entered : plan.next,
        }),
      ),
    removeNext: () =>
      remove(
        words.next.removed,
        ({ next: _next, ...current }) => current,
        (latest) => ({ ...latest, next: latest.next ?? plan.next }),
      ),
  };
}
