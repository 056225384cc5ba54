import { Button, Group, Text } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useToday } from '@/components/data/use-clock';
import { useSingleAction } from '@/components/data/use-single-action';
import { useTexts } from '@/components/data/use-texts';
import { SessionOnlyNotice } from '@/components/sea-service/session-only-notice';
import { useSeaServiceTexts } from '@/components/sea-service/use-sea-service-texts';
import { useVoyages } from '@/components/sea-service/use-voyages';
import classes from '@/components/sea-service/voyage-dialog.module.css';
import { VoyageFields } from '@/components/sea-service/voyage-fields';
import { useOwner } from '@/components/session/use-owner';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { showToast } from '@/components/ui/toast';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import type { Contract } from '@/lib/readiness/contract';
import { signOff, voyageToConfirm } from '@/lib/sea-service/sign-off';
import type { Voyage } from '@/lib/sea-service/voyage';
import { knownDetails, readVoyage, type VoyageValues, valuesOf } from '@/lib/sea-service/voyage-form';

export function SignOffDialog({ contract, onClose }: { contract: Contract; onClose(): void }): ReactNode {
  const t = useTexts();
  const words = t.readiness.ending;
  const { refusals } = useSeaServiceTexts();
  const owner = useOwner();
  const today = useToday();
  const voyages = useVoyages() ?? [];
  const [typed, setTyped] = useState<Partial<VoyageValues>>({});
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [isFull, setIsFull] = useState(false);

  const ship = typed.ship ?? contract.ship ?? '';
  const proposed = voyageToConfirm({ ...contract, ship }, voyages, today);
  const values = { ...valuesOf(proposed, t), ...typed };
  const reading = readVoyage(values, { id: proposed.id, voyages, today, t });
  const isAhead = reading.signOff !== undefined && reading.signOff > today;
  const problems = { ...reading.problems, ...(isAhead && { signOff: words.notYet }) };

  const save = useSingleAction(async (voyage: Voyage) => {
    const outcome = await signOff(owner, contract, voyage);
    if (outcome === 'too-many') return setIsFull(true);
    showToast(outcome === 'saved' ? 'success' : 'warning', words[outcome]);
    onClose();
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    flushSync(() => setWasSubmitted(true));
    if (reading.voyage && !isAhead) save.run(reading.voyage);
    else event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  // Only Cancel discards what was typed.
  function dismiss(): void {
    if (Object.keys(typed).length === 0) onClose();
  }

  return (
    <Dialog opened title={words.signOff} size={500} xOffset={8} yOffset={8} onClose={dismiss}>
      <form className={classes.form} noValidate onSubmit={submit}>
        <Text size="sm">{words.realDates}</Text>
        <SessionOnlyNotice />
        <VoyageFields
          {...{ values, voyages, wasSubmitted }}
          reading={{ ...reading, problems, warnings: isAhead ? {} : reading.warnings }}
          isFilledIn={knownDetails(ship, voyages) !== null}
          onChange={(field, text) => setTyped((before) => ({ ...before, [field]: text }))}
        />
        <div className={classes.foot}>
          {isFull && <Notice kind="warning">{refusals['too-many']}</Notice>}
          {save.error && <Notice kind="error">{describeFailure(failureOf(save.error), t)}</Notice>}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {t.app.cancel}
            </Button>
            <Button type="submit" loading={save.running}>
              {words.save}
            </Button>
          </Group>
        </div>
      </form>
    </Dialog>
  );
}
