import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { addressOf, routeOf } from '@/lib/form/saved-form';
import { returnToAfter } from '@/lib/navigation/return-to';
import { ROUTES } from '@/lib/navigation/routes';
import { outbox } from '@/lib/outbox/stored';
import { readableEntries } from '@/lib/session/personal-item';
import type { Owner } from '@/lib/session/session';
import { sessionEndItem } from '@/lib/session/stored';
import { sharedComputerItem } from '@/lib/settings/stored';
import { Spinner } from '../spinner';

/** Leaves for the sign-in screen, and tells it where to lead afterwards. */
export function ToSignIn({ holder, isFormSent }: { holder: Owner | null; isFormSent: boolean }): ReactNode {
  const { pathname, search } = useLocation();
  const ended = useStored(sessionEndItem);
  const isSharedComputer = useStored(sharedComputerItem);
  if (ended === undefined || isSharedComputer === undefined) return <Spinner />;
  const route = pathname + search;
  const returnTo = returnToAfter({ route, holder, wasCutShort: ended !== null, isSharedComputer, isFormSent });
  return <Navigate to={ROUTES.requestCode} replace state={returnTo} />;
}

/** The same, from a page whose session has just ended, perhaps at the very save of its form. */
export function BackToSignIn({ holder }: { holder: Owner }): ReactNode {
  const { pathname } = useLocation();
  const items = useStored(outbox(holder));
  if (!items) return <Spinner />;
  const isFormSent = readableEntries(items).some(
    ({ work }) => work.kind === 'save' && routeOf(addressOf(work.form)).startsWith(`${pathname}?`),
  );
  return <ToSignIn holder={holder} isFormSent={isFormSent} />;
}
