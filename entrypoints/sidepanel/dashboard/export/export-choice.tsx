import { Checkbox, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import type { CalendarDate } from '@/lib/dates/calendar-date';
import { unsentFileOf } from '@/lib/dossier/version-to-view';
import { detailsOf, itemNameOf, warningsOn } from '@/lib/export/describe-item';
import type { ExportItem } from '@/lib/export/item';
import classes from './export-dialog.module.css';

interface ExportChoiceProps {
  intro: string;
  exportItems: ExportItem[];
  chosen: ExportItem[];
  /** Of the versions whose files are on this computer. */
  keptIds: string[];
  today: CalendarDate;
  /** The format's options. They scroll with the list, which they would squeeze into a slit in the panel. */
  children: ReactNode;
  onChoose(chosen: ExportItem[]): void;
}

export function ExportChoice({
  intro,
  exportItems,
  chosen,
  keptIds,
  today,
  children,
  onChoose,
}: ExportChoiceProps): ReactNode {
  const t = useTexts();
  const words = t.exporting.bundle;
  const categories = Map.groupBy(exportItems, ({ category }) => category ?? t.documents.missing.category);
  const all = chosen.length > 0 && chosen.length === exportItems.length;
  const isKept = (exportItem: ExportItem): boolean =>
    keptIds.includes(exportItem.version.id) || unsentFileOf(exportItem) !== null;

  function labelOf(exportItem: ExportItem): ReactNode {
    const warnings = warningsOn(exportItem, today, t);
    return (
      <>
        {itemNameOf(exportItem, t)}{' '}
        {warnings.length > 0 && <span className={classes.warnings}>{warnings.join(' · ')}</span>}
      </>
    );
  }

  return (
    <div className={`${classes.scroller} ${classes.choices}`}>
      <Text size="xs">{intro}</Text>
      <div className={classes.options}>{children}</div>
      <Checkbox
        autoFocus
        // The dialog would otherwise focus the stamp's field, which raises a phone's keyboard.
        data-autofocus
        label={words.all}
        description={words.toDownload(chosen.filter((exportItem) => !isKept(exportItem)).length)}
        checked={all}
        indeterminate={!all && chosen.length > 0}
        onChange={() => onChoose(all ? [] : exportItems)}
      />
      {[...categories].map(([category, members]) => (
        <fieldset key={category} className={classes.category}>
          <legend>{category}</legend>
          {members.map((exportItem) => (
            <Checkbox
              key={exportItem.version.id}
              label={labelOf(exportItem)}
              description={detailsOf(exportItem, t) + (isKept(exportItem) ? ` · ${t.offline.kept}` : '')}
              checked={chosen.includes(exportItem)}
              onChange={({ target }) =>
                onChoose(target.checked ? [...chosen, exportItem] : chosen.filter((other) => other !== exportItem))
              }
            />
          ))}
        </fieldset>
      ))}
    </div>
  );
}
