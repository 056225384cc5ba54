import { useCallback } from 'react';
import { useCommand } from '@/components/data/use-command';
import { useTexts } from '@/components/data/use-texts';
import { useSeaServiceTexts } from '@/components/sea-service/use-sea-service-texts';
import { useOwner } from '@/components/session/use-owner';
import { showToast } from '@/components/ui/toast';
import { SECOND } from '@/lib/dates/durations';
import { addVoyages, voyages } from '@/lib/sea-service/stored';
import type { Voyage } from '@/lib/sea-service/voyage';

/** Longer than other toasts, since nothing else brings the voyage back. */
const UNDO_TIME = 15 * SECOND;

export function useRemoveVoyage(): (voyage: Voyage) => void {
  const label = useTexts().documents.putAway.undo;
  const words = useSeaServiceTexts();
  const owner = useOwner();
  const run = useCommand();
  return useCallback(
    (voyage) => {
      async function undo(): Promise<void> {
        const { kind } = await addVoyages(owner, [voyage]);
        if (kind === 'too-many') showToast('warning', words.refusals[kind]);
      }
      run(async () => {
        await voyages(owner).entry(voyage.id).remove();
        showToast('info', words.removed(voyage.ship), {
          duration: UNDO_TIME,
          action: { label, onClick: () => run(undo) },
        });
      });
    },
    [owner, run, words, label],
  );
}
