import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { AskOfficeButton } from '@/components/office/ask-office';
import { DiscardButton } from '@/components/outbox/discard-button';
import { ItemActions } from '@/components/outbox/item-actions';
import { useDiscardWork } from '@/components/outbox/use-work-commands';
import { canAskOffice } from '@/lib/todo/office-question';
import type { TodoRow } from '@/lib/todo/row';

/** The buttons of an opened row. They bring dialogs with them, so they load when a row is first opened. */
export function RowButtons({ row }: { row: TodoRow }): ReactNode {
  const discard = useDiscardWork();
  const { work } = row;
  return (
    <Group gap={6} mt={4}>
      {work?.kind === 'item' && <ItemActions item={work.item} />}
      {work?.kind === 'form' && <DiscardButton onDiscard={() => discard(work.form.id)} />}
      {work?.kind === 'damaged' && <DiscardButton onDiscard={() => discard(work.id)} />}
      {canAskOffice(row) && <AskOfficeButton row={row} variant="default" size="xs" />}
    </Group>
  );
}
