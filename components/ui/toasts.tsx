import type { ReactNode } from 'react';
import { Toaster } from 'sonner';
import { useTexts } from '../data/use-texts';
import classes from './toasts.module.css';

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
