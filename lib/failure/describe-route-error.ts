import type { Texts } from '../texts/catalogue';
import { describeFailure } from './describe-failure';
import type { Failure, FailureKind } from './failure';

export function describeRouteError(failure: Failure, t: Texts): { title: string; text: string } {
  const { screen, notFound, forbidden, server } = t.failures;
  if (failure.kind === 'not-found') return { title: screen.notFound, text: notFound };
  // A 401 ends the session, so in practice this is seen after a 403.
  if (failure.kind === 'unauthorized' || failure.kind === 'forbidden')
    return { title: screen.unauthorized, text: forbidden };
  if (failure.kind === 'server') return { title: screen.server, text: server };
  const titles: Partial<Record<FailureKind, string>> = {
    unreachable: screen.noConnection,
    'captive-portal': screen.noConnection,
    timeout: screen.noConnection,
    'no-access': screen.noAccess,
  };
  return { title: titles[failure.kind] ?? screen.unexpected, text: describeFailure(failure, t) };
}
