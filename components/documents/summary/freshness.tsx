import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { describeAge } from '@/lib/dates/describe-age';
import { describeFailure } from '@/lib/failure/describe-failure';
import type { Failure } from '@/lib/failure/failure';
import { useClock } from '../../data/use-clock';
import { useCoreTexts } from '../../data/use-core-texts';
import { AllowAccess } from '../../failure/allow-access';
import { useWait } from '../../failure/use-wait';
import classes from './freshness.module.css';

interface FreshnessProps {
  fetchedAt: number;
  failure: Failure | null;
  running: boolean;
  refresh(): void;
}

/** How old the shown data is and, if it could not be refreshed, why. */
export function Freshness({ fetchedAt, failure, running, refresh }: FreshnessProps): ReactNode {
  const t = useCoreTexts();
  const age = useClock((now) => describeAge(fetchedAt, now, t));
  const reason = useWait(failure, refresh) ?? (failure && describeFailure(failure, t));
  return (
    <div className={classes.line}>
      <button
        type="button"
        className={classes.refresh}
        aria-label={t.documents.refresh}
        aria-busy={running}
        onClick={refresh}
      >
        <IconRefresh size={15} aria-hidden />
      </button>
      <span>
        {t.documents.updated(age)}
        {reason && <span className={classes.reason}> · {reason}</span>}
      </span>
      {failure && <AllowAccess failure={failure} onAllowed={refresh} />}
    </div>
  );
}
