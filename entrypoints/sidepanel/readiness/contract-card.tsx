import { Button, NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { Sheet } from '@/components/ui/sheet';
import { formatDate } from '@/lib/dates/format-date';
import { jobOf } from '@/lib/readiness/check';
import type { Contract, Plan } from '@/lib/readiness/contract';
import { describeRank } from '@/lib/readiness/describe-check';
import { SHIP_TYPES, TANKERS } from '@/lib/readiness/job';
import { changingJob } from '@/lib/readiness/plan-changes';
import type { RequirementList } from '@/lib/readiness/requirement';
import classes from './contract-card.module.css';
import { ContractDates } from './contract-dates';

interface ContractCardProps {
  plan: Plan;
  contract: Contract | null;
  list: RequirementList;
  onChange(change: Partial<Plan>): void;
}

/** A contract that is complete when the screen opens is folded to two lines, so that the verdict comes first. */
export function ContractCard({ plan, contract, list, onChange }: ContractCardProps): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  const job = jobOf(plan, list);
  const [touched, setTouched] = useState(false);
  const isWhichTanker = plan.shipType === 'tanker';

  if (contract && job?.shipType && !isWhichTanker && !touched) {
    return (
      <Sheet className={classes.summary}>
        <p>
          <strong>
            <span>{describeRank(job.rank, t)} ·</span> <span>{t.job.shipTypes[job.shipType]}</span>
          </strong>
          <span>{formatDate(contract.signOn, t)} –</span> <span>{formatDate(contract.signOff, t)}</span>
        </p>
        <Button
          variant="light"
          size="xs"
          px={10}
          flex="none"
          aria-label={words.changeContract}
          onClick={() => setTouched(true)}
        >
          {words.edit}
        </Button>
      </Sheet>
    );
  }

  function change(changed: Partial<Plan>): void {
    setTouched(true);
    onChange(changed);
  }

  const changeJob = (changed: Partial<Plan>): void => change(changingJob(changed));
  const blank = { value: '', label: t.job.choose };
  return (
    <Sheet>
      <Text size="xs" c="dimmed" mb="xs">
        {words.intro}
      </Text>
      <div className={classes.fields}>
        <NativeSelect
          label={t.job.rank}
          // The button that opened the fields is gone, and the focus with it.
          autoFocus={touched}
          data={[blank, ...list.ranks.map((rank) => ({ value: rank, label: describeRank(rank, t) }))]}
          value={job?.rank ?? ''}
          onChange={({ currentTarget }) => changeJob({ rank: currentTarget.value || null })}
        />
        <NativeSelect
          label={t.job.shipType}
          data={[blank, ...SHIP_TYPES.map((type) => ({ value: type, label: t.job.shipTypes[type] }))]}
          value={isWhichTanker ? '' : (plan.shipType ?? '')}
          error={isWhichTanker && words.whichTanker}
          onChange={({ currentTarget }) => {
            const shipType = SHIP_TYPES.find((type) => type === currentTarget.value) ?? null;
            // Saying which tanker it is does not make it another job.
            const isSameJob = isWhichTanker && TANKERS.some((type) => type === shipType);
            (isSameJob ? change : changeJob)({ shipType });
          }}
        />
        <ContractDates plan={plan} onChange={change} />
      </div>
    </Sheet>
  );
}
