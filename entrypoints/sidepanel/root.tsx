import { useIsFetching } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Outlet, ScrollRestoration, useNavigation } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { Toasts } from '@/components/ui/toasts';
import { visitOf } from './layout/use-go-back';
import classes from './root.module.css';
import { useSignOutToasts } from './sign-in/use-sign-out-toasts';

export function Root(): ReactNode {
  const t = useTexts();
  const loadingCode = useNavigation().state !== 'idle';
  const loadingData = useIsFetching({ queryKey: ['route'] }) > 0;
  useSignOutToasts();

  return (
    <>
      <Toasts />
      {(loadingCode || loadingData) && (
        <div className={classes.loadingBar} role="progressbar" aria-label={t.app.loading} />
      )}
      <Outlet />
      <ScrollRestoration getKey={visitOf} />
    </>
  );
}
