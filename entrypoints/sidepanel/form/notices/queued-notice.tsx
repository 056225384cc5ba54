import type { ReactNode } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import { nameOf } from '@/lib/outbox/item';
import { outbox } from '@/lib/outbox/stored';
import { readableEntries } from '@/lib/session/personal-item';

/** The list does not show a document that is still in the outbox, so the user might enter it a second time. */
export function QueuedNotice({ name, formId }: { name: string; formId: string }): ReactNode {
  const words = useTexts().form.queued;
  const items = readableEntries(useStored(outbox(useOwner())) ?? {});
  const isQueued = items.some(({ id, work }) => id !== formId && nameOf(work) === name);
  if (!isQueued) return null;
  return (
    <Notice kind="warning" title={words.title}>
      {words.hint}
    </Notice>
  );
}
