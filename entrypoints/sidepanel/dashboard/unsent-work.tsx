import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useClock } from '@/components/data/use-clock';
import { useCommand } from '@/components/data/use-command';
import { useTexts } from '@/components/data/use-texts';
import { AllowAccess } from '@/components/failure/allow-access';
import { DiscardButton } from '@/components/outbox/discard-button';
import { EditButton } from '@/components/outbox/edit-button';
import { useUnsentWork } from '@/components/outbox/use-unsent-work';
import { ItemCard, WorkCard, WorkList } from '@/components/outbox/work-card';
import { useOwner } from '@/components/session/use-owner';
import { showToast } from '@/components/ui/toast';
import { describeAge } from '@/lib/dates/describe-age';
import { routeOf, type SavedForm } from '@/lib/form/saved-form';
import { askWorker } from '@/lib/messages/ask-worker';
import { canReopen, hasArrived, type OutboxItem } from '@/lib/outbox/item';
import { canRetry } from '@/lib/outbox/transitions';

export function UnsentWork(): ReactNode {
  const t = useTexts();
  const { items, forms, damaged } = useUnsentWork();
  const discard = useDiscard();
  if (items.length + forms.length + damaged.length === 0) return null;
  return (
    <WorkList>
      {items.map((item) => (
        <ItemCard key={item.id} item={item} actions={item.state.step !== 'sent' && <ItemActions item={item} />} />
      ))}
      {forms.map((form) => (
        <FormCard key={form.id} form={form} />
      ))}
      {damaged.map((id) => (
        <WorkCard
          key={id}
          step="attention"
          name={t.outbox.damagedName}
          detail={t.outbox.damaged}
          actions={<DiscardButton onDiscard={() => discard(id)} />}
        />
      ))}
    </WorkList>
  );
}

function useDiscard(): (id: string) => void {
  const { sessionId } = useOwner();
  const run = useCommand();
  return (id) => run(() => askWorker('discardWork', { sessionId, id }));
}

function FormCard({ form }: { form: SavedForm }): ReactNode {
  const t = useTexts();
  const discard = useDiscard();
  const age = useClock((now) => describeAge(form.savedAt, now, t));
  const actions = (
    <>
      <Button component={Link} to={routeOf(form)} size="xs">
        {t.outbox.continue}
      </Button>
      <DiscardButton onDiscard={() => discard(form.id)} />
    </>
  );
  return <WorkCard step="form" name={form.name} detail={t.outbox.savedAge(age)} actions={actions} />;
}

function ItemActions({ item }: { item: OutboxItem }): ReactNode {
  const words = useTexts().outbox;
  const { sessionId } = useOwner();
  const navigate = useNavigate();
  const run = useCommand();
  const discard = useDiscard();
  const { id, state } = item;
  const retryable = useClock((now) => canRetry(item, now));
  const reason = state.step === 'attention' ? state.reason : null;
  const mayHaveArrived = item.baseline !== null;
  const retry = (): void => run(() => askWorker('retryWork', { sessionId, id }));

  async function edit(): Promise<void> {
    const form = await askWorker('reopenWork', { sessionId, id });
    if (form) await navigate(routeOf(form));
    else showToast('info', words.movedOn);
  }

  if (hasArrived(item)) {
    return (
      <Button variant="default" size="xs" onClick={() => discard(id)}>
        {words.dismiss}
      </Button>
    );
  }
  return (
    <>
      {'failure' in state && state.failure && <AllowAccess failure={state.failure} onAllowed={retry} />}
      {canReopen(item) && (
        <EditButton stressed={reason === 'refused'} mayHaveArrived={mayHaveArrived} onEdit={() => run(edit)} />
      )}
      {retryable && (
        <Button variant="default" size="xs" onClick={retry}>
          {reason === 'changed' ? words.sendAnyway : reason === 'cannot-tell' ? words.sendAgain : words.retry}
        </Button>
      )}
      <DiscardButton mayHaveArrived={mayHaveArrived} onDiscard={() => discard(id)} />
    </>
  );
}
