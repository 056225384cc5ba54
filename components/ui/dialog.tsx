import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';

export const ABOVE_SIDEBAR = 280;

interface DialogProps {
  opened: boolean;
  title: string;
  children: ReactNode;
  onClose(): void;
}

export function Dialog({ opened, title, children, onClose }: DialogProps): ReactNode {
  return (
    <Modal.Root opened={opened} onClose={onClose} centered zIndex={ABOVE_SIDEBAR}>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Body>
          <Modal.Title fw={600} lh={1.3} mb="xs">
            {title}
          </Modal.Title>
          {children}
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
