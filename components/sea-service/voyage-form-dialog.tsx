import { Button, Group, Text } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useBlocker } from 'react-router';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import type { Voyage } from '@/lib/sea-service/voyage';
import { useSingleAction } from '../data/use-single-action';
import { useTexts } from '../data/use-texts';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { SessionOnlyNotice } from './session-only-notice';
import { useSeaServiceTexts } from './use-sea-service-texts';
import classes from './voyage-dialog.module.css';
import { VoyageFields, type VoyageFieldsProps } from './voyage-fields';

interface VoyageFormDialogProps extends Omit<VoyageFieldsProps, 'wasSubmitted'> {
  title: string;
  lead?: string;
  saveLabel: string;
  /** Only Cancel discards the form then. */
  isChanged: boolean;
  /** Resolves with why it was refused, or with null to close the dialog. */
  onSave(voyage: Voyage): Promise<string | null>;
  onClose(): void;
}

export function VoyageFormDialog(props: VoyageFormDialogProps): ReactNode {
  const { title, lead, saveLabel, isChanged, onChange, onSave, onClose, ...fields } = props;
  const t = useTexts();
  const words = useSeaServiceTexts();
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [notice, setNotice] = useState<string | null>(null);

  const save = useSingleAction(async (voyage: Voyage) => {
    const refusal = await onSave(voyage);
    if (refusal) setNotice(refusal);
    else onClose();
  });

  function holdsWork(): boolean {
    const isUnsaved = isChanged && !save.running;
    if (isUnsaved) setNotice(words.unsaved);
    return isUnsaved;
  }
  useBlocker(holdsWork);

  function submit(event: FormEvent): void {
    event.preventDefault();
    flushSync(() => {
      setWasSubmitted(true);
      setNotice(null);
    });
    if (fields.reading.voyage) save.run(fields.reading.voyage);
    else event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  return (
    <Dialog opened title={title} size={500} xOffset={8} yOffset={8} onClose={() => holdsWork() || onClose()}>
      <form className={classes.form} noValidate onSubmit={submit}>
        {lead && <Text size="sm">{lead}</Text>}
        <SessionOnlyNotice />
        <VoyageFields
          {...fields}
          wasSubmitted={wasSubmitted}
          onChange={(field, text) => {
            onChange(field, text);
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
              {saveLabel}
            </Button>
          </Group>
        </div>
      </form>
    </Dialog>
  );
}
