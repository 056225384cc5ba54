import { Anchor, Button, Group } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useSingleAction } from '@/components/data/use-single-action';
import { useTexts } from '@/components/data/use-texts';
import { useVoyages } from '@/components/sea-service/use-voyages';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import { showToast } from '@/components/ui/toast';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { draftsOf } from '@/lib/sea-service/import/drafts';
import type { Source } from '@/lib/sea-service/import/read-source';
import {
  type Answer,
  type Answers,
  describeUnused,
  type ReviewRow,
  readRows,
  reviewVoyages,
} from '@/lib/sea-service/import/review';
import { addVoyages } from '@/lib/sea-service/stored';
import { MOST_VOYAGES } from '@/lib/sea-service/voyage';
import { VOYAGE_IMPORT_TEXTS } from '@/lib/texts/voyage-import';
import classes from './import-dialog.module.css';
import { ImportedRow } from './imported-row';
import { StepLead } from './step-lead';

interface ReviewStepProps {
  source: Source;
  answers: Answers;
  onAnswer(rowNumber: number, answer: Answer): void;
  onChangeColumns(): void;
  onBack(): void;
  onClose(): void;
}

export function ReviewStep({
  source,
  answers,
  onAnswer,
  onChangeColumns,
  onBack,
  onClose,
}: ReviewStepProps): ReactNode {
  const t = useTexts();
  const words = VOYAGE_IMPORT_TEXTS[t.language];
  const today = useToday();
  const owner = useOwner();
  const [added, setAdded] = useState(0);
  const held = useVoyages();
  const { read, style } = useMemo(() => {
    const { drafts, style } = draftsOf(source, today, t);
    return { read: readRows(drafts, today, t), style };
  }, [source, today, t]);
  const rows = reviewVoyages(read, answers, held ?? [], today, t);
  const ready = rows.flatMap(({ standing, voyage }) => (standing === 'ready' && voyage ? voyage : []));
  const asking = rows.filter(({ standing }) => standing === 'asks').length;
  const room = Math.max(0, MOST_VOYAGES - (held?.length ?? 0));

  const save = useSingleAction<void>(async () => {
    const adding = await addVoyages(
      owner,
      ready.map((voyage) => ({ ...voyage, id: crypto.randomUUID() })),
    );
    // Another window has taken the room, which the notice then says.
    if (adding.kind === 'too-many') return;
    if (asking > 0) return setAdded(added + adding.added.length);
    showToast('success', words.added(adding.added.length));
    onClose();
  });
  if (!held) return null;

  const notes = [...(style.order === 'monthFirst' ? [words.monthFirst] : []), ...describeUnused(source, words)];
  const outcome = added > 0 ? words.added(added) : words.found(rows.length);
  const hasNothingNew = rows.some(({ standing }) => standing === 'held') && ready.length === 0;
  return (
    <>
      <StepLead key={added}>{asking > 0 ? `${outcome} ${words.waiting(asking)}` : outcome}</StepLead>
      <div className={`${classes.scroller} ${classes.ruled}`}>
        <div className={classes.notes}>
          {notes.map((note) => (
            <div key={note}>{note}</div>
          ))}
          <Anchor component="button" type="button" inherit className={classes.atStart} onClick={onChangeColumns}>
            {words.changeColumns}
          </Anchor>
        </div>
        <RowGroup
          title={words.toCheck}
          rows={rows.filter(({ asked }) => asked.length > 0)}
          page={15}
          onAnswer={onAnswer}
        />
        <RowGroup
          title={words.understood}
          rows={rows.filter(({ asked }) => asked.length === 0)}
          page={60}
          onAnswer={onAnswer}
        />
      </div>
      {ready.length > room && <Notice kind="error">{words.noRoom(MOST_VOYAGES, room)}</Notice>}
      {save.error && (
        <Notice kind="error" title={words.notAdded}>
          {describeFailure(failureOf(save.error), t)}
        </Notice>
      )}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onBack}>
          {t.app.back}
        </Button>
        {hasNothingNew ? (
          <Button variant="default" onClick={onClose}>
            {t.app.close}
          </Button>
        ) : (
          <Button
            disabled={ready.length === 0 || ready.length > room}
            loading={save.running}
            onClick={() => save.run()}
          >
            {words.add(ready.length)}
          </Button>
        )}
      </Group>
    </>
  );
}

interface RowGroupProps extends Pick<ReviewStepProps, 'onAnswer'> {
  title: string;
  rows: ReviewRow[];
  /** How many are drawn at a time, since hundreds would slow down typing. */
  page: number;
}

function RowGroup({ title, rows, page, onAnswer }: RowGroupProps): ReactNode {
  const words = VOYAGE_IMPORT_TEXTS[useTexts().language];
  const [shown, setShown] = useState(page);
  if (rows.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className={classes.heading}>{title}</h3>
      <ul className={classes.rows}>
        {rows.slice(0, shown).map((row) => (
          <ImportedRow key={row.draft.number} row={row} onAnswer={(answer) => onAnswer(row.draft.number, answer)} />
        ))}
      </ul>
      {rows.length > shown && (
        <Button variant="subtle" onClick={() => setShown(shown + page)}>
          {words.showMore(Math.min(page, rows.length - shown))}
        </Button>
      )}
    </section>
  );
}
