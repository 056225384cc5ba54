import { Button, Group, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { useSeaServiceTexts } from '@/components/sea-service/use-sea-service-texts';
import { type Column, cellsOf, type Grid, lackingIn, withKind } from '@/lib/sea-service/import/columns';
import { COLUMN_KINDS } from '@/lib/sea-service/import/headings';
import { VOYAGE_IMPORT_TEXTS } from '@/lib/texts/voyage-import';
import classes from './import-dialog.module.css';
import { StepLead } from './step-lead';

interface ColumnsStepProps {
  grid: Grid;
  onChange(columns: Column[]): void;
  onBack(): void;
  onNext(): void;
}

export function ColumnsStep({ grid: { columns, rows }, onChange, onBack, onNext }: ColumnsStepProps): ReactNode {
  const t = useTexts();
  const words = VOYAGE_IMPORT_TEXTS[t.language];
  const names = { ...useSeaServiceTexts().fields, period: words.bothDates };
  const lacking = lackingIn(columns).map((kind) => names[kind]);
  const choices = [
    { value: '', label: words.unused },
    ...COLUMN_KINDS.map((value) => ({ value, label: names[value] })),
  ];
  const shown = columns
    .map((column, index) => ({ ...column, index, samples: cellsOf(rows, index).slice(0, 2) }))
    .filter(({ samples }) => samples.length > 0);

  return (
    <>
      <StepLead>{words.whichColumn}</StepLead>
      <div className={`${classes.scroller} ${classes.ruled} ${classes.fields}`}>
        {shown.map(({ heading, holds, index, samples }) => (
          <NativeSelect
            key={index}
            label={heading || words.column(index + 1)}
            description={samples.join(' · ')}
            inputWrapperOrder={['label', 'input', 'description']}
            data={choices}
            value={holds ?? ''}
            onChange={({ currentTarget }) =>
              onChange(withKind(columns, index, COLUMN_KINDS.find((kind) => kind === currentTarget.value) ?? null))
            }
          />
        ))}
      </div>
      {lacking.length > 0 && (
        <Text size="sm" c="var(--orange)" role="status">
          {words.lacking(lacking.join(', '))}
        </Text>
      )}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onBack}>
          {t.app.back}
        </Button>
        <Button onClick={onNext}>{words.next}</Button>
      </Group>
    </>
  );
}
