import { Button, Center } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { describeRouteError } from '@/lib/failure/describe-route-error';
import type { Failure } from '@/lib/failure/failure';
import { ROUTES } from '@/lib/navigation/routes';
import { useTexts } from '../data/use-texts';
import { Notice } from '../ui/notice';
import { AllowAccess } from './allow-access';
import { useWait } from './use-wait';
import { WaitNotice } from './wait-notice';

interface RouteErrorProps {
  failure: Failure;
  /** What could not be loaded. */
  what?: string;
  onRetry(): void;
}

export function RouteError({ failure, what, onRetry }: RouteErrorProps): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  // The router numbers its entries. A location's key would not do: the redirects of signing in change it.
  const isFirstPage = !history.state?.idx;
  const { title, text } = describeRouteError(failure, t);
  const wait = useWait(failure, onRetry);
  const goBack = (
    <Button size="xs" variant="default" onClick={() => (isFirstPage ? navigate(ROUTES.home) : navigate(-1))}>
      {t.failures.screen.goBack}
    </Button>
  );
  const actions = (
    <>
      {goBack}
      <Button size="xs" onClick={onRetry}>
        {t.failures.screen.retry}
      </Button>
      <AllowAccess failure={failure} onAllowed={onRetry} />
    </>
  );
  return (
    <Center mih="70dvh" maw="32rem" mx="auto">
      {wait ? (
        <WaitNotice wait={wait} actions={goBack} />
      ) : (
        <Notice kind="error" title={title} actions={actions}>
          {what && <div>{what}</div>}
          <div>{text}</div>
        </Notice>
      )}
    </Center>
  );
}
