import { IconAnchor, IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useMemo } from 'react';
import { contractOf } from '@/lib/readiness/contract';
import { describeVerdict } from '@/lib/readiness/describe-check';
import { planItem } from '@/lib/readiness/stored';
import { verdictOf } from '@/lib/readiness/verdict';
import { useToday } from '../data/use-clock';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { useOwner } from '../session/use-owner';
import { useCheck } from './use-check';
import classes from './verdict-line.module.css';
import { VERDICT_TONES } from './verdict-look';

/** Shown once the user has entered a contract. */
export function VerdictLine({ onOpen }: { onOpen(): void }): ReactNode {
  const t = useTexts();
  const today = useToday();
  const plan = useStored(planItem(useOwner()));
  const check = useCheck(useMemo(() => plan && contractOf(plan, today), [plan, today]));
  if (!check) return null;
  const verdict = verdictOf(check);
  return (
    <button type="button" className={classes.line} data-tone={VERDICT_TONES[verdict.kind]} onClick={onOpen}>
      <IconAnchor size={15} aria-hidden />
      <span>{describeVerdict(verdict, t)}</span>
      <IconChevronRight size={15} aria-hidden />
    </button>
  );
}
