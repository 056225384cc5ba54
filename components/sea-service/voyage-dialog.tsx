import { Button, Group } from '@mantine/core';
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useBlocker } from 'react-router';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { saveVoyage } from '@/lib/sea-service/stored';
import type { Voyage } from '@/lib/sea-service/voyage';
import { knownDetails, readVoyage, type VoyageValues, valuesOf } from '@/lib/sea-service/voyage-form';
import { useToday } from '../data/use-clock';
import { useSingleAction } from '../data/use-single-action';
import { useTexts } from '../data/use-texts';
import { useOwner } from '../session/use-owner';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { showToast } from '../ui/toast';
import { SessionOnlyNotice } from './session-only-notice';
import { useSeaServiceTexts } from './use-sea-service-texts';
import { useVoyages } from './use-voyages';
import classes from './voyage-dialog.module.css';
import { VoyageFields } from './voyage-fields';

interface VoyageDialogProps {
  /** With an id, that voyage is changed. */
  initial?: Partial<Voyage>;
  /** Called before `onClose`. */
  onSaved?(voyage: Voyage): void;
  onClose(): void;
}

export function VoyageDialog({ initial = {}, onSaved, onClose }: VoyageDialogProps): ReactNode {
  const t = useTexts();
  const words = useSeaServiceTexts();
  const owner = useOwner();
  const today = useToday();
  const voyages = useVoyages() ?? [];
  const form = useRef<HTMLFormElement>(null);
  const [id] = useState(() => initial.id ?? crypto.randomUUID());
  const [typed, setTyped] = useState<Partial<VoyageValues>>({});
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [notice, setNotice] = useState<string | null>(null);

  // The details follow the ship's name until they are typed over, so none is left behind by a name that was corrected.
  const known = initial.id ? null : knownDetails(typed.ship ?? initial.ship ?? '', voyages);
  const given = Object.fromEntries(Object.entries(initial).filter(([, value]) => value));
  const untouched = valuesOf({ ...known, ...given }, t);
  const values = { ...untouched, ...typed };
  const reading = readVoyage(values, { id, voyages, today, t });

  const save = useSingleAction(async (voyage: Voyage) => {
    const outcome = await saveVoyage(owner, voyage);
    if (outcome !== 'saved') return setNotice(words.refusals[outcome]);
    showToast('success', words.saved, { id: 'voyage-saved' });
    onSaved?.(voyage);
    onClose();
  });

  /** Only Cancel discards what was typed. */
  function holdsWork(): boolean {
    const isChanged = JSON.stringify(values) !== JSON.stringify(untouched) && !save.running;
    if (isChanged) setNotice(words.unsaved);
    return isChanged;
  }
  useBlocker(holdsWork);

  function dismiss(): void {
    // Escape is then meant for the calendar.
    const isPicking = form.current?.querySelector('button[aria-expanded="true"]');
    if (!isPicking && !holdsWork()) onClose();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    flushSync(() => {
      setWasSubmitted(true);
      setNotice(null);
    });
    if (reading.voyage) save.run(reading.voyage);
    else form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  return (
    <Dialog
      opened
      title={initial.id ? words.editTitle : words.add}
      size={500}
      xOffset={8}
      yOffset={8}
      onClose={dismiss}
    >
      <form ref={form} className={classes.form} noValidate onSubmit={submit}>
        <SessionOnlyNotice />
        <VoyageFields
          {...{ values, reading, voyages, wasSubmitted }}
          isFilledIn={known !== null}
          onChange={(field, text) => {
            setTyped((before) => ({ ...before, [field]: text }));
            setNotice(null);
          }}
        />
        <div className={classes.foot}>
          {notice && <Notice kind="warning">{notice}</Notice>}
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
