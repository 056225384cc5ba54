import { Button } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { VERDICT_TONES } from '@/components/readiness/verdict-tones';
import type { Check } from '@/lib/readiness/check';
import { describeOwnWord, describeVerdict } from '@/lib/readiness/describe-check';
import { describeCountdown } from '@/lib/readiness/describe-verdict';
import { progressOf, verdictOf } from '@/lib/readiness/verdict';
import { useFindings } from './findings-context';
import { KeepOffer } from './keep-offer';
import classes from './verdict-card.module.css';

export function VerdictCard({ check }: { check: Check }): ReactNode {
  const { list } = check;
  const t = useTexts();
  const today = useToday();
  const words = t.readiness;
  const { writeToOffice } = useFindings();
  const verdict = verdictOf(check);
  const { settled, total } = progressOf(verdict);
  const ownWord = describeOwnWord(verdict, t);
  const byList = list.employer ? words.scope.employer(list.employer.name) : words.scope.guide;
  return (
    <div className={classes.summary}>
      <div className={classes.verdict} data-tone={VERDICT_TONES[verdict.kind]} role="status">
        <strong>{describeVerdict(check, t)}</strong>
        <p>
          {describeCountdown(check.contract, today, t)}
          {total > 0 && ` · ${t.verdictLines.progress(verdict.inOrder, total)}`}
          {ownWord && ` · ${ownWord}`}
        </p>
        <progress value={settled} max={Math.max(1, total)} aria-hidden />
        <small>
          {check.job ? byList : words.scope.noRank} {list.isStandIn && words.scope.invalid}
        </small>
      </div>
      <div className={classes.buttons}>
        <Button variant="default" leftSection={<IconMail size={16} aria-hidden />} onClick={writeToOffice}>
          {t.office.write}
        </Button>
        <KeepOffer check={check} />
      </div>
    </div>
  );
}
