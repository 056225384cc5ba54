import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { VerificationBadge } from '@/components/documents/status-badge';
import type { CalendarDate } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import type { Dossier } from '@/lib/dossier/dossier';
import { ROUTES } from '@/lib/navigation/routes';
import { describeQueued } from '@/lib/outbox/describe-item';
import type { Section } from '@/lib/readiness/check';
import { type Contract, marginOf, type Plan } from '@/lib/readiness/contract';
import { adviceFor } from '@/lib/readiness/next-step';
import type { Texts } from '@/lib/texts/catalogue';
import { DocumentSettings } from './document-settings';
import classes from './readiness.module.css';
import { TimeBar } from './time-bar';

interface FindingRowProps {
  document: Dossier;
  section: Section;
  contract: Contract;
  /** Its settings were the last to be changed. */
  justChanged: boolean;
  axis(date: CalendarDate): number;
  onChange(change: Partial<Plan>): void;
}

function describeValidity({ validity, inForce, daysLeft }: Dossier, t: Texts): string {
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

function Advice({ document, signOn }: { document: Dossier; signOn: CalendarDate }): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  const today = useToday();
  const { submitBy, step } = adviceFor(document, signOn, today);
  const queued = step.kind !== 'wait' && document.queued;
  const link =
    step.kind === 'form'
      ? { route: step.route, label: t.documents.actions[step.action] }
      : queued && { route: ROUTES.document(document.id), label: words.showUnsent };
  return (
    <div className={classes.advice}>
      <p>
        {queued && <strong>{describeQueued(queued, t)}</strong>}
        {step.kind !== 'wait' && step.kind !== 'queued' && (
          <span>
            {words.submitBy}: <strong>{submitBy ? formatDate(submitBy, t) : words.now}</strong>
          </span>
        )}
        {'on' in step && words.steps[step.kind](formatDate(step.on, t))}
        {(step.kind === 'wait' || step.kind === 'askOffice') && words.steps[step.kind]}
      </p>
      {link && (
        <Button component={Link} to={link.route} variant="light" size="compact-xs" h={24} flex="none">
          {link.label}
        </Button>
      )}
    </div>
  );
}
