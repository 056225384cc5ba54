import { Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { ItemActions } from '@/components/outbox/item-actions';
import { WorkState } from '@/components/outbox/work-state';
import { useOwner } from '@/components/session/use-owner';
import { GroupHeading, TodoRow, TodoRows } from '@/components/todo/todo-row';
import { Notice } from '@/components/ui/notice';
import { ROUTES } from '@/lib/navigation/routes';
import { describeQueued } from '@/lib/outbox/describe-item';
import { nameOf } from '@/lib/outbox/item';
import { outbox } from '@/lib/outbox/stored';

/** Stands in for the form of a document that has work in the outbox, until that has gone. */
export function QueuedWork({ itemId }: { itemId: string }): ReactNode {
  const t = useTexts();
  const owner = useOwner();
  const items = useStored(outbox(owner));
  if (!items) return null;
  const item = items[itemId];
  if (!item) return <Navigate to={ROUTES.home} replace />;
  return (
    <Stack gap={6} maw="44rem">
      <Notice kind="info" title={describeQueued(item, t)}>
        {t.outbox.alreadyEntered} {owner.shared && t.outbox.keepOpen}
      </Notice>
      <section aria-label={t.outbox.title}>
        <GroupHeading>{t.outbox.title}</GroupHeading>
        <TodoRows>
          <TodoRow id={item.id} name={nameOf(item.work) ?? t.outbox.unnamed} status={null}>
            <WorkState work={{ kind: 'item', item }} />
            <Group gap={6}>
              <ItemActions item={item} />
            </Group>
          </TodoRow>
        </TodoRows>
      </section>
    </Stack>
  );
}
