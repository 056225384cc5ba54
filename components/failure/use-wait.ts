import { useEffect, useEffectEvent } from 'react';
import { describeWait } from '@/lib/failure/describe-failure';
import { endOfLimit, type Failure } from '@/lib/failure/failure';
import { useClock } from '../data/use-clock';
import { useCoreTexts } from '../data/use-core-texts';

/** Counts down a rate limit in words, and carries on when it is over. Null for any other failure. */
export function useWait(failure: Failure | null, carryOn: () => void): string | null {
  const t = useCoreTexts();
  const until = failure && endOfLimit(failure);
  const isOver = useClock((now) => until !== null && now >= until);
  const onOver = useEffectEvent(carryOn);
  useEffect(() => {
    if (isOver) onOver();
  }, [isOver]);
  return useClock((now) => (until === null ? null : describeWait(until, now, t)));
}
