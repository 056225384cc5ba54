import type { CSSProperties, ReactNode } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { type CalendarDate, plusMonths } from '@/lib/dates/calendar-date';
import type { Standing } from '@/lib/documents/standing';
import type { Contract } from '@/lib/readiness/contract';
import classes from './time-bar.module.css';

interface TimeBarProps {
  document: Standing;
  contract: Contract;
  margin: number;
  axis(date: CalendarDate): number;
  label: string;
}

/** A document that expired before the axis begins still shows, unlike one with no known validity. */
const STUB = 1;

const span = (from: number, to: number): CSSProperties => ({ left: `${from}%`, width: `${to - from}%` });

export function TimeBar({ document, contract: { signOn, signOff }, margin, axis, label }: TimeBarProps): ReactNode {
  const today = useToday();
  const expiry = document.inForce?.expiryDate;
  const end = document.validity === 'permanent' ? 100 : expiry ? Math.max(STUB, axis(expiry)) : 0;
  return (
    <div className={classes.bar} role="img" aria-label={label}>
      <i data-part="contract" style={span(axis(signOn), axis(signOff))} />
      {margin > 0 && <i data-part="margin" style={span(axis(signOff), axis(plusMonths(signOff, margin)))} />}
      <i data-part="validity" style={span(0, end)} />
      <i data-part="today" style={{ left: `${axis(today)}%` }} />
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
