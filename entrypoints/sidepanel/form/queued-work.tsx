import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { ItemWithActions } from '@/components/outbox/item-actions';
import { WorkList } from '@/components/outbox/work-card';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import { ROUTES } from '@/lib/navigation/routes';
import { describeQueued } from '@/lib/outbox/describe-item';
import { outbox } from '@/lib/outbox/stored';

/** Stands in for the form of a document that has work in the outbox, until that has gone. */
export function QueuedWork({ itemId }: { itemId: string }): ReactNode {
  const t = useTexts();
  const items = useStored(outbox(useOwner()));
  if (!items) return null;
  const item = items[itemId];
  if (!item) return <Navigate to={ROUTES.home} replace />;
  return (
    <Stack gap={6} maw="44rem">
      <Notice kind="info" title={describeQueued(item, t)}>
        {t.outbox.alreadyEntered}
      </Notice>
      <WorkList>
        <ItemWithActions item={item} />
      </WorkList>
    </Stack>
  );
}
