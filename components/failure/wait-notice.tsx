import type { ReactNode } from 'react';
import { useCoreTexts } from '../data/use-core-texts';
import { Notice } from '../ui/notice';

export function WaitNotice({ wait, actions }: { wait: string; actions?: ReactNode }): ReactNode {
  const t = useCoreTexts();
  return (
    <Notice kind="info" title={t.failures.waitingTitle} actions={actions}>
      {/* It changes every second, which is too often to be read aloud. */}
      <span aria-live="off">{wait}</span>
    </Notice>
  );
}
