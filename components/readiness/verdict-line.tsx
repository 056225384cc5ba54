import { IconAnchor, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { verdictOf } from '@/lib/readiness/check';
import { contractOf } from '@/lib/readiness/contract';
import { planItem } from '@/lib/storage/preference-items';
import { useToday } from '../data/use-clock';
import { useDocuments } from '../data/use-documents';
import { useOwner } from '../data/use-owner';
import { useStored } from '../data/use-stored';
import { useTexts } from '../use-texts';
import classes from './verdict-line.module.css';
import { describeVerdict, VERDICT_TONES } from './verdict-look';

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
      <span>
        <strong>{describeVerdict(verdict, t)}</strong>
        {verdict.kind === 'ready' && `, ${t.readiness.scopeShort}`}
      </span>
      <IconChevronRight size={15} aria-hidden />
    </button>
  );
}
