import { Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { ABOVE_SIDEBAR } from '@/components/ui/confirm-dialog';
import type { Dossier } from '@/lib/dossier/dossier';
import { byCategory } from '@/lib/export/by-category';
import classes from './pack.module.css';
import { PackChoice } from './pack-choice';
import { PackOutcome } from './pack-outcome';
import { PackProgress } from './pack-progress';
import { usePack } from './use-pack';

export function PackDialog({ documents, onClose }: { documents: Dossier[]; onClose(): void }): ReactNode {
  const t = useTexts();
  const { state, start, cancel } = usePack();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const listed = byCategory(documents, t);
  const chosen = listed.filter(({ id, inForce }) => inForce && !leftOut.includes(id));
  const pack = (): Promise<void> => start(chosen);

  return (
    <Modal.Root
      opened
      centered
      zIndex={ABOVE_SIDEBAR}
      // A stray click must not throw away what a slow link has brought.
      closeOnClickOutside={state.step === 'choosing'}
      onClose={state.step === 'fetching' ? cancel : onClose}
    >
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Body className={classes.body}>
          <Modal.Title fw={600} lh={1.3}>
            {t.exporting.pack.title}
          </Modal.Title>
          {state.step === 'choosing' && (
            <PackChoice documents={listed} chosen={chosen} onLeaveOut={setLeftOut} onPack={pack} onClose={onClose} />
          )}
          {state.step === 'fetching' && (
            <PackProgress documents={state.documents} progress={state.progress} onCancel={cancel} />
          )}
          {state.step === 'done' && <PackOutcome result={state.result} onRetry={pack} onClose={onClose} />}
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
