import { IconTrash } from '@tabler/icons-react';
import { type MouseEvent, memo, type ReactNode, useMemo } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { useSeaServiceTexts } from '@/components/sea-service/use-sea-service-texts';
import controls from '@/components/todo/row-controls.module.css';
import { StatusPhrase } from '@/components/todo/status-phrase';
import { GroupHeading, TodoRows } from '@/components/todo/todo-row';
import type { CalendarDate } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import { serviceOf, within } from '@/lib/sea-service/counting';
import { describeService, describeShipType, describeWrittenRank } from '@/lib/sea-service/describe-service';
import { overlapOf } from '@/lib/sea-service/overlaps';
import { hasValidImo, type Voyage } from '@/lib/sea-service/voyage';
import type { Texts } from '@/lib/texts/catalogue';
import { SEA_SERVICE_TEXTS } from '@/lib/texts/sea-service';
import { useRemoveVoyage } from './use-remove-voyage';
import classes from './voyage-list.module.css';

interface VoyageListProps {
  voyages: Voyage[];
  onEdit(voyage: Voyage): void;
}

export const VoyageList = memo(function VoyageList({ voyages, onEdit }: VoyageListProps): ReactNode {
  const t = useTexts();
  const words = useSeaServiceTexts();
  const today = useToday();
  const onRemove = useRemoveVoyage();
  const overlaps = useMemo(() => voyages.map((voyage) => overlapOf(voyage, voyages)), [voyages]);
  return (
    <section aria-label={words.voyages}>
      <GroupHeading>
        {words.voyages} · {voyages.length}
      </GroupHeading>
      <TodoRows>
        {voyages.map((voyage, index) => (
          <VoyageRow
            key={voyage.id}
            {...{ voyage, today, t, onEdit, onRemove }}
            overlapShip={overlaps[index]?.ship}
            overlapDays={overlaps[index]?.days ?? 0}
          />
        ))}
      </TodoRows>
    </section>
  );
});

/** Plain values and no hooks, so that a change to one of 500 voyages draws only that one. */
interface VoyageRowProps {
  voyage: Voyage;
  overlapShip: string | undefined;
  overlapDays: number;
  today: CalendarDate;
  t: Texts;
  onEdit(voyage: Voyage): void;
  onRemove(voyage: Voyage): void;
}

const VoyageRow = memo(function VoyageRow(props: VoyageRowProps): ReactNode {
  const { voyage, overlapShip, overlapDays, today, t, onEdit, onRemove } = props;
  const { ship, rank, shipType, signOn, signOff, imo } = voyage;
  const words = SEA_SERVICE_TEXTS[t.language];
  const name = `${ship}, ${formatDate(signOn, t)}`;
  const served = describeService(serviceOf(within([voyage], null, today)), t);
  const length = signOn > today ? words.notBegun : signOff > today ? words.soFar(served) : served;

  function remove({ currentTarget, detail: clicks }: MouseEvent): void {
    // The second half of a double click would land on the row that has moved up.
    if (clicks > 1) return;
    const row = currentTarget.closest('li');
    const next = (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector('button');
    (next ?? document.getElementById('add-voyage'))?.focus({ preventScroll: true });
    onRemove(voyage);
  }

  return (
    <li className={classes.row}>
      <h3>{ship}</h3>
      <button
        type="button"
        className={controls.action}
        aria-label={words.editVoyage(name)}
        onClick={() => onEdit(voyage)}
      >
        {words.edit}
      </button>
      <button type="button" className={controls.tool} aria-label={words.removeVoyage(name)} onClick={remove}>
        <IconTrash size={16} aria-hidden />
      </button>
      <p className={classes.job}>
        {describeWrittenRank(rank, t)} · {length}
      </p>
      <p className={classes.dates}>
        <span>
          <time dateTime={signOn}>{formatDate(signOn, t)}</time> –{' '}
          <time dateTime={signOff}>{formatDate(signOff, t)}</time>
        </span>{' '}
        {shipType && <span>{describeShipType(shipType, t)}</span>}
      </p>
      {overlapShip !== undefined && (
        <StatusPhrase
          status={{
            phrase: words.overlap(overlapShip, words.days(overlapDays)),
            // Changing ships within a day is no mistake.
            tone: overlapDays > 1 ? 'orange' : 'grey',
            icon: 'warning',
          }}
        />
      )}
      {imo !== null && !hasValidImo(voyage) && (
        <StatusPhrase status={{ phrase: words.wrongImoShort(imo), tone: 'orange', icon: 'warning' }} />
      )}
    </li>
  );
});
