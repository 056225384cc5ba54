import { Button, Group } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { ROUTES } from '@/lib/navigation/routes';
import { datedContract, type Plan, stageOf } from '@/lib/readiness/contract';
import { canPlanNext } from '@/lib/readiness/succession';
import { SignOffButton } from './sign-off-button';
import { useRemoval } from './use-removal';

const QUIET = { variant: 'subtle', size: 'compact-xs', h: 24, px: 4, fw: 500 } as const;

export function OnBoardLinks({ plan }: { plan: Plan }): ReactNode {
  const words = useTexts().readiness;
  const today = useToday();
  const { removeCurrent } = useRemoval(plan);
  const contract = datedContract(plan);
  if (!canPlanNext(plan, today)) return null;
  return (
    <Group gap="0 4px">
      {contract && stageOf(contract, today) === 'onBoard' && (
        <>
          <SignOffButton {...QUIET} contract={contract}>
            {today < contract.signOff ? words.onBoard.signOffEarly : words.ending.signOff}
          </SignOffButton>
          <Button {...QUIET} onClick={() => removeCurrent(contract)}>
            {words.ending.didNotJoin}
          </Button>
        </>
      )}
      <Button {...QUIET} component={Link} to={ROUTES.nextContract}>
        {plan.next ? words.next.title : words.next.plan}
        <IconChevronRight size={14} aria-hidden />
      </Button>
    </Group>
  );
}

export function NextContractLinks({ plan }: { plan: Plan }): ReactNode {
  const words = useTexts().readiness.next;
  const navigate = useNavigate();
  const { removeNext } = useRemoval(plan);
  return (
    <Group gap="0 4px" justify="space-between">
      <Button {...QUIET} component={Link} to={ROUTES.readiness}>
        <IconChevronLeft size={14} aria-hidden />
        {words.back}
      </Button>
      {plan.next && (
        <Button
          {...QUIET}
          onClick={() => {
            removeNext();
            navigate(ROUTES.readiness, { replace: true });
          }}
        >
          {words.remove}
        </Button>
      )}
    </Group>
  );
}
