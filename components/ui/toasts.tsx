import type { ReactNode } from 'react';
import { useHasSettled } from '../data/use-has-settled';
import { useLoaded } from '../data/use-loaded';
import { useTexts } from '../data/use-texts';
import { loadSonner } from './toast';
import classes from './toasts.module.css';

export function Toasts(): ReactNode {
  const t = useTexts();
  const sonner = useLoaded(loadSonner, useHasSettled());
  if (!sonner) return null;
  return (
    <sonner.Toaster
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
