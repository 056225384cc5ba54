import { Modal, type ModalRootProps } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';

export const ABOVE_SIDEBAR = 280;

interface DialogProps extends Pick<ModalRootProps, 'size' | 'xOffset' | 'yOffset' | 'closeOnClickOutside'> {
  opened: boolean;
  title: string;
  /** For a body that lays out the title and the children itself. */
  bodyClass?: string;
  children: ReactNode;
  onClose(): void;
}

export function Dialog({ title, bodyClass, children, onClose, ...modal }: DialogProps): ReactNode {
  useFocusReturn(modal.opened);
  const body = useRef<HTMLDivElement>(null);

  function dismiss(): void {
    // Escape is meant for a calendar or a menu while one is open.
    if (!body.current?.querySelector('button[aria-haspopup][aria-expanded="true"]')) onClose();
  }

  return (
    <Modal.Root {...modal} onClose={dismiss} centered zIndex={ABOVE_SIDEBAR}>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Body ref={body} className={bodyClass}>
          <Modal.Title fw={600} lh={1.3} mb={bodyClass ? 0 : 'xs'}>
            {title}
          </Modal.Title>
          {children}
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

/** Mantine returns the focus when `opened` turns false, but not from a dialog that is drawn only while it is open. */
function useFocusReturn(opened: boolean): void {
  const [opener] = useState(() => (opened ? document.activeElement : null));
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    },
    [opener],
  );
}
