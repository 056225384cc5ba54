import type { ReactNode } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { useSeaServiceTexts } from '@/components/sea-service/use-sea-service-texts';
import { useVoyages } from '@/components/sea-service/use-voyages';
import { VoyageFormDialog } from '@/components/sea-service/voyage-form-dialog';
import { useOwner } from '@/components/session/use-owner';
import { showToast } from '@/components/ui/toast';
import type { Contract } from '@/lib/readiness/contract';
import { hasTyped } from '@/lib/sea-service/drafts';
import { signOff, voyageToConfirm } from '@/lib/sea-service/sign-off';
import type { Voyage } from '@/lib/sea-service/voyage';
import { knownDetails, readVoyage, type VoyageField, type VoyageValues, valuesOf } from '@/lib/sea-service/voyage-form';

interface SignOffDialogProps {
  contract: Contract;
  typed: Partial<VoyageValues>;
  onChange(field: VoyageField, text: string): void;
  onClose(): void;
}

export function SignOffDialog({ contract, typed, onChange, onClose }: SignOffDialogProps): ReactNode {
  const t = useTexts();
  const words = t.readiness.ending;
  const { refusals } = useSeaServiceTexts();
  const owner = useOwner();
  const today = useToday();
  const voyages = useVoyages() ?? [];

  const ship = typed.ship ?? contract.ship ?? '';
  const proposed = voyageToConfirm({ ...contract, ship }, voyages, today);
  const values = { ...valuesOf(proposed, t), ...typed };
  const reading = readVoyage(values, { id: proposed.id, voyages, today, t });
  const isAhead = reading.signOff !== undefined && reading.signOff > today;
  const refused = { voyage: null, problems: { ...reading.problems, signOff: words.notYet }, warnings: {} };

  async function save(voyage: Voyage): Promise<string | null> {
    const outcome = await signOff(owner, contract, voyage);
    if (outcome === 'too-many') return refusals[outcome];
    showToast(outcome === 'saved' ? 'success' : 'warning', words[outcome]);
    return null;
  }

  return (
    <VoyageFormDialog
      {...{ values, voyages, onChange, onClose }}
      title={words.signOff}
      lead={words.realDates}
      saveLabel={words.save}
      reading={isAhead ? { ...reading, ...refused } : reading}
      isFilledIn={knownDetails(ship, voyages) !== null}
      isChanged={hasTyped({ typed })}
      onSave={save}
    />
  );
}
