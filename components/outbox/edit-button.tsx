import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { SECOND } from '@/lib/dates/durations';
import { askWorker } from '@/lib/messages/ask-worker';
import { canReopen, isInDoubt, type OutboxItem, reasonOf } from '@/lib/outbox/item';
import { outbox } from '@/lib/outbox/stored';
import { useSingleAction } from '../data/use-single-action';
import { useTexts } from '../data/use-texts';
import { useOwner } from '../session/use-owner';
import { ConfirmDialog } from '../ui/confirm-dialog';

/** After this the user is asked, while the look carries on. */
const WAIT_FOR_LIST = 8 * SECOND;

interface EditButtonProps {
  item: OutboxItem;
  onEdit(): void;
}

/** An edited item is sent afresh, so an earlier send is looked for first. If the list does not tell, the user is asked. */
export function EditButton({ item, onEdit }: EditButtonProps): ReactNode {
  const words = useTexts().outbox;
  const owner = useOwner();
  const [asking, setAsking] = useState(false);
  const opening = useSingleAction(async () => {
    if (!item.baseline) return onEdit();
    const route = location.hash;
    const hasLooked = await Promise.race([
      askWorker('lookForArrivals', { sessionId: owner.sessionId }).then(
        () => true,
        () => false,
      ),
      new Promise<boolean>((resolve) => setTimeout(resolve, WAIT_FOR_LIST, false)),
    ]);
    const current = await outbox(owner).entry(item.id).read();
    if (!current || !canReopen(current) || location.hash !== route) return;
    if (hasLooked && !isInDoubt(current)) onEdit();
    else setAsking(true);
  });
  const reason = reasonOf(item);
  return (
    <>
      <Button
        variant={reason === 'refused' || reason === 'file-gone' || reason === 'file-outdated' ? 'filled' : 'default'}
        size="xs"
        loading={opening.running}
        onClick={() => opening.run(undefined)}
      >
        {words.edit}
      </Button>
      <ConfirmDialog
        opened={asking}
        title={words.editTitle}
        confirmLabel={words.editAnyway}
        onConfirm={onEdit}
        onClose={() => setAsking(false)}
      >
        {words.editMayHaveArrived}
      </ConfirmDialog>
    </>
  );
}
