import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { RouteError } from '@/components/route-error';
import { failureOf } from '@/lib/failure';

/** Takes the place of a screen that threw. */
export function Crash(): ReactNode {
  return (
    <Box component="main" p="sm">
      <RouteError failure={failureOf(useRouteError())} onRetry={() => location.reload()} />
    </Box>
  );
}
