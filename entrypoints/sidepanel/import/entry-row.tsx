import { Button, CloseButton, UnstyledButton } from '@mantine/core';
import { IconChevronDown, IconFile, IconFileAlert } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTexts } from '@/components/data/use-texts';
import { PageThumbnail } from '@/components/editor/pages/page-thumbnail';
import { useIsAttaching } from '@/components/editor/pages/use-attaching';
import type { Tone } from '@/components/theme/theme';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { describeFiles, describeRefused, describeValues, nameOfDecision } from '@/lib/import/describe-entry';
import type { ImportEntry, ReadEntry } from '@/lib/import/entry';
import type { AskedField, ImportContext, Reviewed } from '@/lib/import/review';
import { DecisionNotes } from './decision-notes';
import { EntryCrop } from './entry-crop';
import { EntryPages } from './entry-pages';
import classes from './import.module.css';
import { MovablePages } from './move-page';
import { RegroupButtons } from './regroup-buttons';

function toneOf({ group, decision }: Reviewed): Tone {
  if (group === 'ready') return decision.kind === 'renewal' ? 'blue' : 'green';
  return group === 'skipped' ? 'grey' : 'yellow';
}

/** A file that is waiting to be read, or cannot be. */
export function FileRow({ entry, onRemove }: { entry: Exclude<ImportEntry, ReadEntry>; onRemove(): void }): ReactNode {
  const t = useTexts();
  const name = describeFiles(entry);
  const isRefused = entry.step === 'refused';
  const Icon = isRefused ? IconFileAlert : IconFile;
  return (
    <article className={classes.row} aria-label={name}>
      <div className={classes.head}>
        <div className={classes.title}>
          <span className={classes.cover}>
            <Icon size={20} aria-hidden />
          </span>
          <span className={classes.name}>
            <strong>{name}</strong>
            {isRefused && (
              <span className={classes.status} data-tone="red">
                {t.importing.refused}
              </span>
            )}
          </span>
        </div>
        <CloseButton aria-label={t.importing.remove(name)} onClick={onRemove} />
      </div>
      {isRefused && <p className={classes.body}>{describeRefused(entry, t)}</p>}
    </article>
  );
}

interface ReadRowProps {
  row: Reviewed;
  context: ImportContext;
  /** Given while the entry is open. */
  editor: ReactNode;
  /** The field that the closed row asks for, and its input. */
  asked: AskedField | undefined;
  question: ReactNode;
  others: Reviewed[];
  onToggle(): void;
  onRemove(): void;
}

export function ReadRow({
  row,
  context,
  editor,
  asked,
  question,
  others,
  onToggle,
  onRemove,
}: ReadRowProps): ReactNode {
  const { entry, decision, type } = row;
  const { t } = context;
  const toggle = useRef<HTMLButtonElement>(null);
  const isAttaching = useIsAttaching();
  const [isRemoving, setIsRemoving] = useState(false);
  const files = describeFiles(entry);
  const name = type?.name ?? files;
  const holdsNoWork = decision.kind === 'skipped' || decision.kind === 'unrecognised';

  /** Another entry closes, or this one moves to its group, so it has to be found again. */
  function openOrClose(): void {
    flushSync(onToggle);
    toggle.current?.focus({ preventScroll: true });
    toggle.current?.scrollIntoView({ block: editor ? 'nearest' : 'start' });
  }

  return (
    <article className={classes.row} aria-label={name} data-open={Boolean(editor)}>
      <div className={classes.head}>
        <UnstyledButton ref={toggle} className={classes.title} aria-expanded={Boolean(editor)} onClick={openOrClose}>
          {!editor && (
            <span className={classes.cover}>
              <PageThumbnail page={entry.fields.file?.pages[0]} label="" />
            </span>
          )}
          <span className={classes.name}>
            <strong>{name}</strong>{' '}
            <span className={classes.status} data-tone={toneOf(row)}>
              {nameOfDecision(row, t)}
            </span>
          </span>
          <IconChevronDown size={16} aria-hidden />
        </UnstyledButton>
        <CloseButton
          aria-label={t.importing.remove(name)}
          onClick={holdsNoWork ? onRemove : () => setIsRemoving(true)}
        />
      </div>
      <MovablePages {...{ row, others }}>{editor}</MovablePages>
      <div className={classes.body}>
        {!editor && type && (
          <p className={classes.values}>
            {describeValues(row, context).map((value, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: an issuer and a place can have the same name.
              <span key={index}>{value}</span>
            ))}
            <span>{files}</span>
          </p>
        )}
        <EntryPages {...{ row, others }} isOpen={Boolean(editor)} />
        <DecisionNotes {...{ row, context, asked }} />
        {question}
        {!editor && decision.kind !== 'skipped' && <EntryCrop row={row} />}
        {editor && (
          <div className={classes.actions}>
            <RegroupButtons {...{ row, others }} />
            <Button size="xs" ms="auto" disabled={isAttaching} onClick={openOrClose}>
              {t.importing.done}
            </Button>
          </div>
        )}
      </div>
      <ConfirmDialog
        opened={isRemoving}
        title={t.outbox.discardTitle}
        confirmLabel={t.outbox.discard}
        onConfirm={onRemove}
        onClose={() => setIsRemoving(false)}
      >
        {t.outbox.discardWarning}
      </ConfirmDialog>
    </article>
  );
}
