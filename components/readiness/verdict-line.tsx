import { IconAnchor, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Verdict, verdictOf } from '@/lib/readiness/check';
import { contractOf } from '@/lib/readiness/contract';
import { planItem } from '@/lib/readiness/stored';
import type { Texts } from '@/lib/texts/catalogue';
import { useToday } from '../data/use-clock';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { useDocuments } from '../documents/use-documents';
import { useOwner } from '../session/use-owner';
import classes from './verdict-line.module.css';
import { VERDICT_TONES } from './verdict-look';

function lineFor({ kind, toRenew, notVerified }: Verdict, t: Texts): string {
  const { lines } = t.readiness;
  if (kind === 'not-ready') return lines[kind](toRenew);
  return kind === 'unconfirmed' ? lines[kind](notVerified) : lines[kind];
}

/** Shown once the user has entered a contract. */
export function VerdictLine({ onOpen }: { onOpen(): void }): ReactNode {
  const t = useTexts();
  const today = useToday();
  const documents = useDocuments();
  const plan = useStored(planItem(useOwner()));
  const contract = plan && contractOf(plan, today);
  if (!contract || !documents) return null;
  const verdict = verdictOf(documents, contract, today);
  return (
    <button
      type="button"
      className={classes.line}
      data-tone={VERDICT_TONES[verdict.kind]}
      title={t.readiness.scope}
      onClick={onOpen}
    >
      <IconAnchor size={15} aria-hidden />
      <span>{lineFor(verdict, t)}</span>
      <IconChevronRight size={15} aria-hidden />
    </button>
  );
}
