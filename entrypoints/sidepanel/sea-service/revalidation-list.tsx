import { type ReactNode, useMemo, useState } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useDocuments } from '@/components/documents/use-documents';
import { useSeaServiceTexts } from '@/components/sea-service/use-sea-service-texts';
import { useOwner } from '@/components/session/use-owner';
import type { RowStatus } from '@/components/todo/status-phrase';
import { GroupHeading, TodoRow, TodoRows } from '@/components/todo/todo-row';
import { planItem } from '@/lib/readiness/stored';
import { describeNotes, describeOutcome, describeRules } from '@/lib/sea-service/describe-revalidation';
import { plannedService } from '@/lib/sea-service/planned';
import { type Revalidation, revalidationsOf } from '@/lib/sea-service/revalidation';
import type { Voyage } from '@/lib/sea-service/voyage';
import classes from './sea-service.module.css';

const LOOKS: Record<Revalidation['verdict'], Omit<RowStatus, 'phrase'>> = {
  enough: { tone: 'green', icon: 'check' },
  'with-plan': { tone: 'blue', icon: 'anchor' },
  unclear: { tone: 'yellow', icon: 'question' },
  lacking: { tone: 'orange', icon: 'warning' },
  'too-late': { tone: 'red', icon: 'alert' },
};

export function RevalidationList({ voyages }: { voyages: Voyage[] }): ReactNode {
  const words = useSeaServiceTexts().revalidation;
  const today = useToday();
  const documents = useDocuments();
  const plan = useStored(planItem(useOwner()));
  const revalidations = useMemo(
    () => documents && plan && revalidationsOf(documents, { voyages, planned: plannedService(plan, today) }, today),
    [documents, plan, voyages, today],
  );
  if (!revalidations?.length) return null;
  return (
    <section aria-label={words.title}>
      <GroupHeading>{words.title}</GroupHeading>
      <TodoRows>
        {revalidations.map((revalidation) => (
          <RevalidationRow key={revalidation.id} revalidation={revalidation} />
        ))}
      </TodoRows>
      <p className={classes.quiet}>{words.guide}</p>
    </section>
  );
}

function RevalidationRow({ revalidation }: { revalidation: Revalidation }): ReactNode {
  const t = useTexts();
  const words = useSeaServiceTexts().revalidation;
  const [open, setOpen] = useState(false);
  const { id, name, verdict } = revalidation;
  return (
    <TodoRow
      id={id}
      name={name}
      status={{ ...LOOKS[verdict], phrase: describeOutcome(revalidation, t) }}
      toggle={{ label: words.details(name), open, onClick: () => setOpen(!open) }}
    >
      {describeRules(revalidation, t).map(({ rule, figures }) => (
        <dl key={rule} className={classes.rule}>
          <dt>{rule}</dt>
          {figures.map((figure) => (
            <dd key={figure}>{figure}</dd>
          ))}
        </dl>
      ))}
      <div>{describeNotes(revalidation, t).join(' ')}</div>
    </TodoRow>
  );
}
