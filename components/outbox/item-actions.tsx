import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { addressOf, routeOf } from '@/lib/form/saved-form';
import { type AttentionReason, canReopen, formOf, hasArrived, type OutboxItem, reasonOf } from '@/lib/outbox/item';
import { canRetry } from '@/lib/outbox/transitions';
import { useClock } from '../data/use-clock';
import { useTexts } from '../data/use-texts';
import { AllowAccess } from '../failure/allow-access';
import { DiscardButton } from './discard-button';
import { EditButton } from './edit-button';
import { useDiscardWork, useRetryWork } from './use-work-commands';

const RETRY_LABELS: Partial<Record<AttentionReason, 'sendAnyway' | 'sendAgain' | 'confirm'>> = {
  changed: 'sendAnyway',
  'already-there': 'sendAnyway',
  'cannot-tell': 'sendAgain',
  restored: 'confirm',
  'restored-in-doubt': 'confirm',
};

export function ItemActions({ item }: { item: OutboxItem }): ReactNode {
  const words = useTexts().outbox;
  const navigate = useNavigate();
  const retryWork = useRetryWork();
  const discard = useDiscardWork();
  const { id, state } = item;
  const retryable = useClock((now) => canRetry(item, now));
  const reason = reasonOf(item);
  const mayHaveArrived = item.baseline !== null;
  const form = canReopen(item) && formOf(item);
  const retry = (): void => retryWork(id);

  if (state.step === 'sent') return null;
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
      {form && <EditButton item={item} onEdit={() => navigate(routeOf(addressOf(form)))} />}
      {retryable && (
        <Button variant={reason === 'restored' ? 'filled' : 'default'} size="xs" onClick={retry}>
          {words[(reason && RETRY_LABELS[reason]) ?? 'retry']}
        </Button>
      )}
      <DiscardButton mayHaveArrived={mayHaveArrived} onDiscard={() => discard(id)} />
    </>
  );
}
