import type { ReactNode } from 'react';
import type { VoyageDraft } from '@/lib/sea-service/drafts';
import { saveVoyage } from '@/lib/sea-service/stored';
import type { Voyage } from '@/lib/sea-service/voyage';
import { knownDetails, readVoyage, type VoyageField, valuesOf } from '@/lib/sea-service/voyage-form';
import { useToday } from '../data/use-clock';
import { useTexts } from '../data/use-texts';
import { useOwner } from '../session/use-owner';
import { showToast } from '../ui/toast';
import { useSeaServiceTexts } from './use-sea-service-texts';
import { useVoyages } from './use-voyages';
import { VoyageFormDialog } from './voyage-form-dialog';

interface VoyageDialogProps {
  draft: VoyageDraft;
  onChange(field: VoyageField, text: string): void;
  onClose(): void;
}

export function VoyageDialog({ draft: { id, original, typed }, onChange, onClose }: VoyageDialogProps): ReactNode {
  const t = useTexts();
  const words = useSeaServiceTexts();
  const owner = useOwner();
  const today = useToday();
  const voyages = useVoyages() ?? [];

  // The details follow the ship's name until they are typed over, so none is left behind by a name that was corrected.
  const known = original ? null : knownDetails(typed.ship ?? '', voyages);
  // Another window may have changed the voyage since this draft was begun.
  const current = original && (voyages.find((voyage) => voyage.id === id) ?? original);
  const untouched = valuesOf(current ?? known ?? {}, t);
  const values = { ...untouched, ...typed };

  async function save(voyage: Voyage): Promise<string | null> {
    const outcome = await saveVoyage(owner, voyage);
    if (outcome !== 'saved') return words.refusals[outcome];
    showToast('success', words.saved, { id: 'voyage-saved' });
    return null;
  }

  return (
    <VoyageFormDialog
      {...{ values, voyages, onChange, onClose }}
      title={original ? words.editTitle : words.add}
      saveLabel={words.save}
      reading={readVoyage(values, { id, voyages, today, t })}
      isFilledIn={known !== null}
      isChanged={JSON.stringify(values) !== JSON.stringify(untouched)}
      onSave={save}
    />
  );
}
