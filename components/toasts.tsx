import type { ReactNode } from 'react';
import { Toaster } from 'sonner';
import classes from './toasts.module.css';
import { useTexts } from './use-texts';

export function Toasts(): ReactNode {
  const t = useTexts();
  return (
    <Toaster
      theme="system"
      richColors
      closeButton
      visibleToasts={3}
      gap={14}
      className={classes.toasts}
      containerAriaLabel={t.app.notifications}
      toastOptions={{ closeButtonAriaLabel: t.app.close }}
    />
  );
}
