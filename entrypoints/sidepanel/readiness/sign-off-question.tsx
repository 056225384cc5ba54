import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTexts } from '@/components/data/use-texts';
import type { CalendarDate } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import type { Contract, Plan } from '@/lib/readiness/contract';
import { ExtendDialog } from './extend-dialog';
import { SignOffButton } from './sign-off-button';
import { useRemoval } from './use-removal';
import classes from './verdict-card.module.css';

interface SignOffQuestionProps {
  plan: Plan;
  contract: Contract;
  onExtend(signOff: CalendarDate): void;
}

/** Stands in the verdict's place once the sign-off day has passed. */
export function SignOffQuestion({ plan, contract, onExtend }: SignOffQuestionProps): ReactNode {
  const t = useTexts();
  const words = t.readiness.ending;
  const { removeCurrent } = useRemoval(plan);
  const [extending, setExtending] = useState(false);
  return (
    <>
      <div className={classes.verdict} data-tone="blue" role="status">
        <strong>{t.verdictLines.signedOff.title}</strong>
        <p>
          {words.due(formatDate(contract.signOff, t))} {plan.next?.signOn && words.nextWaits}
        </p>
      </div>
      <Group gap={8}>
        <SignOffButton contract={contract}>{words.yes}</SignOffButton>
        <Button variant="default" onClick={() => setExtending(true)}>
          {words.stillOnBoard}
        </Button>
        <Button variant="subtle" onClick={() => removeCurrent(contract)}>
          {words.didNotJoin}
        </Button>
      </Group>
      {extending && <ExtendDialog onExtend={onExtend} onClose={() => setExtending(false)} />}
    </>
  );
}
