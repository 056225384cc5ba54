import { Button, Checkbox, Group, TextInput } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { useSeaServiceTexts } from '@/components/sea-service/use-sea-service-texts';
import { DateInput } from '@/components/ui/date-input';
import { describeVoyageRow } from '@/lib/sea-service/import/describe-row';
import type { Answer, ReviewRow } from '@/lib/sea-service/import/review';
import type { VoyageField } from '@/lib/sea-service/voyage-form';
import { VOYAGE_IMPORT_TEXTS } from '@/lib/texts/voyage-import';
import classes from './import-dialog.module.css';

interface ImportedRowProps {
  row: ReviewRow;
  onAnswer(answer: Answer): void;
}

/** Typing in one row must not draw all the others again. The rest of a row follows from these three. */
export const ImportedRow = memo(
  Row,
  ({ row: a }, { row: b }) => a.draft === b.draft && a.texts === b.texts && a.standing === b.standing,
);

function Row({ row, onAnswer }: ImportedRowProps): ReactNode {
  const t = useTexts();
  const words = VOYAGE_IMPORT_TEXTS[t.language];
  const { standing, asked } = row;
  const { name, lines } = describeVoyageRow(row, t);
  const isDouble = standing === 'held' || standing === 'repeated';
  return (
    <li aria-label={name}>
      <Checkbox
        label={name}
        classNames={{ label: classes.name }}
        checked={standing === 'ready' || standing === 'asks'}
        disabled={isDouble}
        onChange={({ target }) => onAnswer({ isUnticked: !target.checked })}
      />
      <div className={classes.details}>
        {lines.map((line) => (
          <div key={line}>{line}</div>
        ))}
        {standing === 'ready' &&
          Object.values(row.warnings)
            .filter(Boolean)
            .map((warning) => (
              <div key={warning} className={classes.warning}>
                {warning}
              </div>
            ))}
        {isDouble && <strong>{words[standing]}</strong>}
        {asked.length > 0 && standing !== 'held' && standing !== 'unticked' && (
          <div className={classes.fields}>
            {asked.map((field) => (
              <AskedField key={field} {...{ field, row, onAnswer }} />
            ))}
          </div>
        )}
      </div>
    </li>
  );
}

function AskedField({ field, row, onAnswer }: ImportedRowProps & { field: VoyageField }): ReactNode {
  const label = useSeaServiceTexts().fields[field];
  const value = row.texts?.[field] ?? row.draft.texts[field] ?? '';
  const error = row.questions[field]?.problem;
  const choices = row.draft.doubts[field]?.choices ?? [];
  // The field then shows the cell as it was written, and not one of its meanings.
  const isInDoubt = row.draft.doubts[field] && row.texts?.[field] === undefined;
  const answer = (text: string): void => onAnswer({ texts: { ...row.texts, [field]: text } });
  return (
    <div>
      {field === 'signOn' || field === 'signOff' ? (
        <DateInput {...{ label, value, error }} date={isInDoubt ? undefined : row[field]} onChange={answer} />
      ) : (
        <TextInput {...{ label, value, error }} onChange={({ currentTarget }) => answer(currentTarget.value)} />
      )}
      {choices.length > 0 && (
        <Group gap={6} mt={6}>
          {choices.map((choice) => (
            <Button
              key={choice}
              size="compact-sm"
              variant={choice === value ? 'light' : 'default'}
              aria-pressed={choice === value}
              onClick={() => answer(choice)}
            >
              {choice}
            </Button>
          ))}
        </Group>
      )}
    </div>
  );
}
