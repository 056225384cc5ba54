import { Button } from '@mantine/core';
import type { MouseEvent, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import { useCommand } from '@/components/data/use-command';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useDocuments } from '@/components/documents/use-documents';
import classes from '@/components/editor/editor.module.css';
import { useIsTaskRunning } from '@/components/editor/pages/use-attaching';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import { formatDate } from '@/lib/dates/format-date';
import { mostUrgentFirst } from '@/lib/documents/urgency';
import { type AlreadyHeld, alreadyHeld } from '@/lib/dossier/already-held';
import { isSameCertificate } from '@/lib/dossier/same-certificate';
import { formFromRow, type Lists } from '@/lib/form/form-from-row';
import { BLANK_VALUES, changedFields, type FormValues } from '@/lib/form/form-values';
import { type FormRules, valuesToSend } from '@/lib/form/rules';
import { outbox } from '@/lib/outbox/stored';
import type { DocumentType } from '@/lib/pick-lists/pick-list';
import { readableEntries } from '@/lib/session/personal-item';
import type { LiveForm } from '../use-form-life';

interface HeldNoticeProps {
  type: DocumentType;
  rules: FormRules;
  lists: Lists;
  life: LiveForm;
}

/** Says so when the user has a document of the chosen kind, on file or among the unsent work. */
export function HeldNotice(props: HeldNoticeProps): ReactNode {
  const { type, rules, life } = props;
  const words = rules.t.form.queued;
  const items = readableEntries(useStored(outbox(useOwner())) ?? {}).filter(({ id }) => id !== life.id);
  const held = alreadyHeld(type, useDocuments() ?? [], items);
  return (
    <>
      <div className={classes.whole}>
        {held.unsent.length > 0 && (
          <Notice kind="warning" title={words.title}>
            {words.hint}
          </Notice>
        )}
      </div>
      <div className={classes.whole}>
        <OnFileNotice {...props} held={held} />
      </div>
    </>
  );
}

/** Points to the document's draft or renewal. */
function OnFileNotice({ type, rules, lists, life, held }: HeldNoticeProps & { held: AlreadyHeld }): ReactNode {
  const t = useTexts();
  const words = t.form.held;
  const run = useCommand();
  const { shared } = useOwner();
  const attaching = useIsTaskRunning();
  const form = useFormContext<FormValues>();
  const details = useWatch({ compute: (values: FormValues) => valuesToSend(values, rules, null) });
  const documents = mostUrgentFirst(held.documents).filter(({ queued }) => !queued);
  const match = documents.find(({ next }) => next) ?? documents[0];
  if (!match?.latest) return null;

  const { latest, next, earlyRenewalRoute } = match;
  const { edit, renew, renewalOpensOn } = match.actions;
  // A certificate cannot renew itself.
  const mayRenew = !held.certificates.some(
    (other) => other.where === 'on-file' && isSameCertificate(details, other.details, type.expires),
  );
  const route = (edit || mayRenew) && (next?.route ?? (shared ? null : earlyRenewalRoute));

  function follow(event: MouseEvent): void {
    const entered = changedFields(form.getValues(), BLANK_VALUES);
    const source = match && !life.isQueued && !life.twin && formFromRow(match, lists);
    // Leaving would end the task, and lose the page that it is adding or turning.
    if (attaching) event.preventDefault();
    // Someone who only named the document has no unfinished form to come back to.
    else if (entered.every((field) => field === 'categoryId' || field === 'documentTypeId')) form.reset(BLANK_VALUES);
    else if (source) {
      event.preventDefault();
      run(() => life.carryOver(edit ? 'edit' : 'renew', source));
    }
  }

  const link = route && (
    <Button
      component={Link}
      to={route}
      variant="default"
      size="xs"
      data-disabled={attaching || undefined}
      aria-disabled={attaching}
      onClick={follow}
    >
      {edit ? words.openDraft : renew ? words.renew : t.documents.actions.prepareRenewal}
    </Button>
  );
  const sentences = [
    edit && words.draft,
    mayRenew && renew && words.renewable,
    latest.verification === 'waiting' && words.waiting,
    mayRenew && renewalOpensOn && `${t.documents.actions.renewalOpens(formatDate(renewalOpensOn, t))}.`,
    words.other,
  ];
  return (
    <Notice kind="info" title={words.title} actions={link}>
      {sentences.filter(Boolean).join(' ')}
    </Notice>
  );
}
