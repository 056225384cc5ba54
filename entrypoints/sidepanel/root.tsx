import { useIsFetching } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Outlet, ScrollRestoration, useNavigation } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { clearSessionToasts, dismissToast, toastSignOut } from '@/components/ui/toast';
import { Toasts } from '@/components/ui/toasts';
import { sessionEndItem, sessionItem } from '@/lib/session/stored';
import classes from './root.module.css';

export function Root(): ReactNode {
  const t = useTexts();
  const loadingCode = useNavigation().state !== 'idle';
  const loadingData = useIsFetching({ queryKey: ['route'] }) > 0;
  const ended = useStored(sessionEndItem);
  const sessionId = useStored(sessionItem)?.id;

  useEffect(() => (sessionId ? clearSessionToasts : undefined), [sessionId]);

  useEffect(() => {
    if (!ended) return;
    const id = toastSignOut('error', t.failures.ended[ended]);
    return () => dismissToast(id);
  }, [ended, t]);

  return (
    <>
      <Toasts />
      {(loadingCode || loadingData) && (
        <div className={classes.loadingBar} role="progressbar" aria-label={t.app.loading} />
      )}
      <Outlet />
      <ScrollRestoration />
    </>
  );
}
