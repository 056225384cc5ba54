import { Button, NativeSelect, Text, TextInput } from '@mantine/core';
import { Fragment, type ReactNode, useState } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { Sheet } from '@/components/ui/sheet';
import { formatDate } from '@/lib/dates/format-date';
import { jobOf } from '@/lib/readiness/check';
import { type ContractEntry, datedContract, stageOf } from '@/lib/readiness/contract';
import { describeRank } from '@/lib/readiness/describe-check';
import { SHIP_TYPES, TANKERS } from '@/lib/readiness/job';
import { changingJob } from '@/lib/readiness/plan-changes';
import type { RequirementList } from '@/lib/readiness/requirement';
import classes from './contract-card.module.css';
import { ContractDates } from './contract-dates';

const MAX_SHIP_LENGTH = 80;

interface ContractCardProps {
  entry: ContractEntry;
  /** For the next contract, the current one. */
  follows: ContractEntry | null;
  list: RequirementList;
  onChange(change: Partial<ContractEntry>): void;
}

/** A contract that is complete when the screen opens is folded to two lines, so that the verdict comes first. */
export function ContractCard({ entry, follows, list, onChange }: ContractCardProps): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  const today = useToday();
  const job = jobOf(entry, list);
  const contract = datedContract(entry);
  const stage = contract && !follows ? stageOf(contract, today) : 'joining';
  const [touched, setTouched] = useState(false);
  const isWhichTanker = entry.shipType === 'tanker';

  const isComplete = job?.shipType && !isWhichTanker && !(follows && contract && contract.signOn < today);
  if (contract && (isComplete || stage === 'signedOff') && !touched) {
    const shipType = entry.shipType && t.job.shipTypes[entry.shipType];
    const names = [
      follows ? words.next.title : null,
      entry.ship?.trim(),
      job && describeRank(job.rank, t),
      shipType,
    ].filter(Boolean);
    return (
      <Sheet className={classes.summary}>
        <p>
          <strong>
            {names.map((name, index) => (
              <Fragment key={name}>
                <span>
                  {name}
                  {index < names.length - 1 && ' ·'}
                </span>{' '}
              </Fragment>
            ))}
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

  function change(changed: Partial<ContractEntry>): void {
    setTouched(true);
    onChange(changed);
  }

  const changeJob = (changed: Partial<ContractEntry>): void => change(changingJob(changed));
  const blank = { value: '', label: t.job.choose };
  return (
    <Sheet>
      <Text size="xs" c="dimmed" mb="xs">
        {stage === 'joining' ? words.intro : words.onBoard.intro}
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
          value={isWhichTanker ? '' : (entry.shipType ?? '')}
          error={isWhichTanker && words.whichTanker}
          onChange={({ currentTarget }) => {
            const shipType = SHIP_TYPES.find((type) => type === currentTarget.value) ?? null;
            // Saying which tanker it is does not make it another job.
            const isSameJob = isWhichTanker && TANKERS.some((type) => type === shipType);
            (isSameJob ? change : changeJob)({ shipType });
          }}
        />
        <ContractDates entry={entry} follows={follows} onChange={change} />
        <TextInput
          label={words.ship}
          placeholder={words.optional}
          className={classes.ship}
          autoComplete="off"
          maxLength={MAX_SHIP_LENGTH}
          value={entry.ship ?? ''}
          onChange={({ currentTarget }) => change({ ship: currentTarget.value })}
        />
      </div>
    </Sheet>
  );
}
