import type { ReactNode } from 'react';
import { describeAge } from '@/lib/dates/describe-age';
import { describeRefusal } from '@/lib/form/refusal';
import { describeItem, describeWork } from '@/lib/outbox/describe-item';
import type { CoreTexts } from '@/lib/texts/core';
import type { UnsentWork } from '@/lib/todo/row';
import { useClock } from '../data/use-clock';
import { useCoreTexts } from '../data/use-core-texts';

function describeState(work: UnsentWork, now: number, t: CoreTexts): string {
  const words = t.outbox;
  if (work.kind === 'item') return describeItem(work.item, now, t);
  if (work.kind === 'import') return words.importWaiting(work.count);
  if (work.kind === 'damaged') return words.damaged;
  const { refusal, entries, savedAt } = work.form;
  const refused = refusal && describeRefusal(refusal, entries, t);
  return refused ? `${words.reasons.refused} ${refused}` : words.savedAge(describeAge(savedAt, now, t));
}

/** What tells a piece of unsent work from others of its name, and what is happening to it. */
export function WorkState({ work }: { work: UnsentWork }): ReactNode {
  const t = useCoreTexts();
  const state = useClock((now) => describeState(work, now, t));
  const subject =
    work.kind === 'item' ? describeWork(work.item.work, t) : work.kind === 'form' && work.form.entries.number;
  return (
    <div>
      {subject && <div style={{ fontWeight: 550 }}>{subject}</div>}
      {state}
    </div>
  );
}
