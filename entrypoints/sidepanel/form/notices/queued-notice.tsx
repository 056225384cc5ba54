import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { useUnsentWork } from '@/components/outbox/use-unsent-work';
import { Notice } from '@/components/ui/notice';
import { nameOf } from '@/lib/outbox/item';

/** The list does not show a document that is still in the outbox, so the user might enter it a second time. */
export function QueuedNotice({ name, formId }: { name: string; formId: string }): ReactNode {
  const words = useTexts().form.queued;
  const isQueued = useUnsentWork().items.some(({ id, work }) => id !== formId && nameOf(work) === name);
  if (!isQueued) return null;
  return (
    <Notice kind="warning" title={words.title}>
      {words.hint}
    </Notice>
  );
}
