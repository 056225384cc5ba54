import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { VerificationBadge } from '@/components/documents/status-badge';
import { useActions } from '@/components/documents/use-actions';
import type { CalendarDate } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import type { Standing } from '@/lib/documents/standing';
import { ROUTES } from '@/lib/navigation/routes';
import type { Section } from '@/lib/readiness/check';
import { type Contract, marginOf, type Plan } from '@/lib/readiness/contract';
import { adviceFor } from '@/lib/readiness/next-step';
import type { Texts } from '@/lib/texts/catalogue';
import { DocumentSettings } from './document-settings';
import classes from './readiness.module.css';
import { TimeBar } from './time-bar';

interface FindingRowProps {
  document: Standing;
  section: Section;
  contract: Contract;
  /** Its settings were the last to be changed. */
  justChanged: boolean;
  axis(date: CalendarDate): number;
  onChange(change: Partial<Plan>): void;
}

function describeValidity({ validity, inForce, daysLeft }: Standing, t: Texts): string {
  if (validity === 'permanent') return t.documents.status.permanent;
  if (!inForce?.expiryDate || daysLeft === null) return t.readiness.noKnownValidity;
  return t.readiness[daysLeft < 0 ? 'expiredOn' : 'validUntil'](formatDate(inForce.expiryDate, t));
}

export function FindingRow({ document, section, contract, justChanged, axis, onChange }: FindingRowProps): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  const { latest, inForce } = document;
  const margin = document.validity === 'permanent' ? 0 : marginOf(document, contract);
  const validity = describeValidity(document, t);
  return (
    <li className={classes.row}>
      <div className={classes.about}>
        <h3>{document.name ?? t.documents.missing.name}</h3>
        <p>
          {validity}
          {margin > 0 && ` · ${words.needsMargin(margin)}`}
        </p>
        {latest?.verification && latest !== inForce && (
          <p>
            {inForce && `${words.renewal}: `}
            <VerificationBadge status={latest.verification} />
          </p>
        )}
      </div>
      <DocumentSettings {...{ document, contract, justChanged, onChange }} />
      <TimeBar {...{ document, contract, margin, axis }} label={`${words.sections[section]}. ${validity}`} />
      {section !== 'valid' && section !== 'notNeeded' && <Advice document={document} signOn={contract.signOn} />}
    </li>
  );
}

function Advice({ document, signOn }: { document: Standing; signOn: CalendarDate }): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  const today = useToday();
  const actionsOf = useActions();
  const { submitBy, step } = adviceFor(document, actionsOf(document), signOn, today);
  return (
    <div className={classes.advice}>
      <p>
        {step.kind !== 'wait' && (
          <span>
            {words.submitBy}: <strong>{submitBy ? formatDate(submitBy, t) : words.now}</strong>
          </span>
        )}
        {'on' in step && words.steps[step.kind](formatDate(step.on, t))}
        {(step.kind === 'wait' || step.kind === 'askOffice') && words.steps[step.kind]}
      </p>
      {'versionId' in step && (
        <Button
          component={Link}
          to={ROUTES[step.kind](step.versionId)}
          variant="light"
          size="compact-xs"
          h={24}
          flex="none"
        >
          {t.documents.actions[step.kind]}
        </Button>
      )}
    </div>
  );
}
