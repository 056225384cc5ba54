import { type ReactNode, useMemo, useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { OwnerContext } from '@/components/session/use-owner';
import { ROUTES } from '@/lib/navigation/routes';
import { ownerOf } from '@/lib/session/session';
import { sessionEndItem, sessionItem } from '@/lib/session/stored';
import { FinishSignIn } from './sign-in/finish-sign-in';
import { type Identification, type SignInMemory, useReturnTo } from './sign-in/sign-in-memory';
import { Spinner } from './spinner';

export function SignedInOnly({ children }: { children: ReactNode }): ReactNode {
  const session = useStored(sessionItem);
  const ended = useStored(sessionEndItem);
  const { pathname, search } = useLocation();
  const [sessionOnArrival] = useState(session);
  const owner = useMemo(() => ownerOf(session ?? null), [session]);

  if (session === undefined) return <Spinner />;
  if (session === null) {
    // After a log out, or on a shared computer, the next person should not land where this one left off.
    const handedOver = sessionOnArrival && (!ended || sessionOnArrival.shared);
    const returnTo = handedOver ? ROUTES.home : pathname + search;
    return <Navigate to={ROUTES.requestCode} replace state={{ returnTo }} />;
  }
  if (!owner) return <FinishSignIn sessionId={session.id} />;
  // Keyed, so that nothing on screen outlives the person it belongs to.
  return (
    <OwnerContext value={owner} key={owner.sessionId}>
      {children}
    </OwnerContext>
  );
}

export function GuestsOnly(): ReactNode {
  const session = useStored(sessionItem);
  const returnTo = useReturnTo();
  const [identification, remember] = useState<Identification | null>(null);
  if (session === undefined) return <Spinner />;
  if (session) return <Navigate to={returnTo} replace />;
  return <Outlet context={{ identification, remember } satisfies SignInMemory} />;
}
