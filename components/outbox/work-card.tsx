import { IconAlertCircle, IconCalendarTime, IconCheck, IconClock, IconSearch, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { describeItem, describeWork } from '@/lib/outbox/describe-item';
import { nameOf, type OutboxItem } from '@/lib/outbox/item';
import { useClock } from '../data/use-clock';
import { useCoreTexts } from '../data/use-core-texts';
import { useOwner } from '../session/use-owner';
import { useUnsentWork } from './use-unsent-work';
import classes from './work-card.module.css';

const STYLES = {
  held: { tone: 'blue', Icon: IconCalendarTime },
  waiting: { tone: 'yellow', Icon: IconClock },
  sending: { tone: 'blue', Icon: IconUpload },
  checking: { tone: 'yellow', Icon: IconSearch },
  sent: { tone: 'green', Icon: IconCheck },
  attention: { tone: 'red', Icon: IconAlertCircle },
};

export function WorkList({ children }: { children: ReactNode }): ReactNode {
  const t = useCoreTexts();
  const { shared } = useOwner();
  const { atRisk } = useUnsentWork();
  return (
    <section aria-label={t.outbox.title}>
      <ul className={classes.list}>{children}</ul>
      {shared && atRisk > 0 && <p className={classes.caution}>{t.outbox.keepOpen}</p>}
    </section>
  );
}

interface WorkCardProps {
  step: keyof typeof STYLES;
  name: string | null;
  /** What tells it from others of its name. */
  subtitle?: string;
  detail: string;
  actions?: ReactNode;
}

function WorkCard({ step, name, subtitle, detail, actions }: WorkCardProps): ReactNode {
  const words = useCoreTexts().outbox;
  const { tone, Icon } = STYLES[step];
  return (
    <li className={classes.card} data-tone={tone}>
      <div className={classes.text}>
        <div className={classes.heading}>
          <strong>{name ?? words.unnamed}</strong>
          <span aria-live="polite">
            <Icon size={13} aria-hidden />
            {words.steps[step]}
          </span>
        </div>
        {subtitle && <div className={classes.subtitle}>{subtitle}</div>}
        {detail}
      </div>
      {actions && <div className={classes.actions}>{actions}</div>}
    </li>
  );
}

interface ItemCardProps {
  item: OutboxItem;
  actions?: ReactNode;
}

export function ItemCard({ item, actions }: ItemCardProps): ReactNode {
  const t = useCoreTexts();
  const { step } = item.state;
  const detail = useClock((now) => describeItem(item, now, t));
  return (
    <WorkCard
      step={step}
      name={nameOf(item.work)}
      subtitle={describeWork(item.work, t)}
      detail={detail}
      actions={actions}
    />
  );
}
