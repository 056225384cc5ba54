import { type ReactNode, useMemo } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { useSeaServiceTexts } from '@/components/sea-service/use-sea-service-texts';
import type { Service } from '@/lib/sea-service/counting';
import {
  describeDays,
  describeService,
  describeShipType,
  describeWrittenRank,
} from '@/lib/sea-service/describe-service';
import { totalsOf } from '@/lib/sea-service/totals';
import type { Voyage } from '@/lib/sea-service/voyage';
import classes from './totals-card.module.css';

export function TotalsCard({ voyages }: { voyages: Voyage[] }): ReactNode {
  const t = useTexts();
  const words = useSeaServiceTexts();
  const today = useToday();
  const { overall, byRank, byShipType } = useMemo(() => totalsOf(voyages, today), [voyages, today]);
  const hasTypes = byShipType.some(({ shipType }) => shipType !== null);
  return (
    <section className={classes.card} aria-label={words.total}>
      <h2>{words.total}</h2>
      <p>
        <strong>{describeService(overall, t)}</strong> {overall.months > 0 && <span>{describeDays(overall, t)}</span>}
      </p>
      {byRank.length > 0 && (
        <table>
          <Subtotals
            title={words.byRank}
            rows={byRank.map(({ rank, service }) => [describeWrittenRank(rank, t), service])}
          />
          {hasTypes && (
            <Subtotals
              title={words.byShipType}
              rows={byShipType.map(({ shipType, service }) => [describeShipType(shipType, t), service])}
            />
          )}
        </table>
      )}
    </section>
  );
}

function Subtotals({ title, rows }: { title: string; rows: [string, Service][] }): ReactNode {
  const t = useTexts();
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={3}>
          {title}
        </th>
      </tr>
      {rows.map(([name, service]) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          <td>{describeService(service, t)}</td>
          <td>{describeDays(service, t)}</td>
        </tr>
      ))}
    </tbody>
  );
}
