import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import type { CalendarDate } from '@/lib/dates/calendar-date';
import { nameOf, warningsOn } from '@/lib/export/describe-enclosure';
import type { Enclosure } from '@/lib/export/enclosure';
import classes from './handover.module.css';

interface HandoverChoiceProps {
  enclosures: Enclosure[];
  chosen: Enclosure[];
  /** Of the versions whose files are on this computer. */
  keptIds: string[];
  today: CalendarDate;
  onChoose(chosen: Enclosure[]): void;
}

export function HandoverChoice({ enclosures, chosen, keptIds, today, onChoose }: HandoverChoiceProps): ReactNode {
  const t = useTexts();
  const words = t.exporting.handover;
  const categories = Map.groupBy(enclosures, ({ category }) => category ?? t.documents.missing.category);
  const all = chosen.length > 0 && chosen.length === enclosures.length;
  const isKept = ({ version }: Enclosure): boolean => keptIds.includes(version.id);

  function labelOf(enclosure: Enclosure): ReactNode {
    const warnings = warningsOn(enclosure, today, t);
    return (
      <>
        {nameOf(enclosure, t)} {warnings.length > 0 && <span className={classes.warnings}>{warnings.join(' · ')}</span>}
      </>
    );
  }

  return (
    <>
      <Checkbox
        autoFocus
        label={words.all}
        description={words.toDownload(chosen.filter((enclosure) => !isKept(enclosure)).length)}
        checked={all}
        indeterminate={!all && chosen.length > 0}
        onChange={() => onChoose(all ? [] : enclosures)}
      />
      <div className={`${classes.scroller} ${classes.choices}`}>
        {[...categories].map(([category, members]) => (
          <fieldset key={category} className={classes.category}>
            <legend>{category}</legend>
            {members.map((enclosure) => (
              <Checkbox
                key={enclosure.version.id}
                label={labelOf(enclosure)}
                description={isKept(enclosure) ? t.offline.kept : undefined}
                checked={chosen.includes(enclosure)}
                onChange={({ target }) =>
                  onChoose(target.checked ? [...chosen, enclosure] : chosen.filter((other) => other !== enclosure))
                }
              />
            ))}
          </fieldset>
        ))}
      </div>
    </>
  );
}
