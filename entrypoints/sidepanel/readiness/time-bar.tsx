import type { CSSProperties, ReactNode } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import type { Tone } from '@/components/theme/theme';
import { plusMonths } from '@/lib/dates/calendar-date';
import { formatMonth } from '@/lib/dates/format-date';
import { describeExpiry, marginOf } from '@/lib/readiness/describe-finding';
import type { Finding } from '@/lib/readiness/finding';
import type { Held } from '@/lib/readiness/held';
import type { Lasting } from '@/lib/readiness/section';
import { useFindings } from './findings-context';
import classes from './time-bar.module.css';

/** A document that expired before the axis begins still shows. */
const STUB = 1;

const span = (from: number, to: number): CSSProperties => ({ left: `${from}%`, width: `${to - from}%` });

type Dated = Finding & { held: Held };

/** A choice is among several documents, and one bar would not say whose it is. */
export function hasBar(finding: Finding): finding is Dated {
  return finding.held !== null && finding.held.lasting !== 'notVerified' && finding.question?.kind !== 'which';
}

const TONES: Record<Lasting, Tone> = {
  valid: 'green',
  afterSignOff: 'yellow',
  onBoard: 'orange',
  beforeSignOn: 'red',
  notVerified: 'grey',
  expired: 'red',
};

export function TimeBar({ finding }: { finding: Dated }): ReactNode {
  const { document, lasting } = finding.held;
  const margin = marginOf(finding);
  const t = useTexts();
  const today = useToday();
  const { contract, axis } = useFindings();
  const { signOn, signOff } = contract;
  const { placeOf } = axis;
  const expiry = document.inForce?.expiryDate;
  const end = document.validity === 'permanent' ? 100 : Math.max(STUB, expiry ? placeOf(expiry) : 0);
  const label = `${t.todo.sections[lasting]}. ${describeExpiry(document, t)}`;
  return (
    <div className={classes.bar} data-tone={TONES[lasting]} role="img" aria-label={label}>
      {axis.ticks.map((tick) => (
        <i key={tick} data-part="tick" style={{ left: `${placeOf(tick)}%` }} />
      ))}
      <i data-part="contract" style={span(placeOf(signOn), placeOf(signOff))} />
      {margin > 0 && <i data-part="margin" style={span(placeOf(signOff), placeOf(plusMonths(signOff, margin)))} />}
      <i data-part="validity" style={span(0, end)} />
      <i data-part="today" style={{ left: `${placeOf(today)}%` }} />
    </div>
  );
}

/** A name this near an end would stick out of the box. */
const EDGE = 3;

/** Names the ticks of the bars below it: the month, or for January the year. */
export function MonthAxis(): ReactNode {
  const t = useTexts();
  const { ticks, placeOf } = useFindings().axis;
  return (
    <div className={classes.axis} aria-hidden>
      {ticks
        .filter((tick) => placeOf(tick) > EDGE && placeOf(tick) < 100 - EDGE)
        .map((tick) => (
          <span key={tick} style={{ left: `${placeOf(tick)}%` }}>
            {tick.endsWith('-01-01') ? <b>{tick.slice(0, 4)}</b> : formatMonth(tick, t).slice(0, 3)}
          </span>
        ))}
    </div>
  );
}

export function Legend(): ReactNode {
  const { legend } = useTexts().readiness;
  return (
    <div className={classes.legend} data-tone="green" aria-hidden>
      {(['today', 'contract', 'margin', 'validity'] as const).map((part) => (
        <span key={part}>
          <i data-part={part} />
          {legend[part]}
        </span>
      ))}
    </div>
  );
}
