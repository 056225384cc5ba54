import { Box, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { RouteError } from '@/components/route-error';
import { useTexts } from '@/components/use-texts';
import { failureOf } from '@/lib/failure';

/** Takes the place of a screen that threw. */
export function Crash(): ReactNode {
  const t = useTexts();
  return (
    <Box component="main" p="sm">
      <VisuallyHidden component="h1">{t.app.name}</VisuallyHidden>
      <RouteError failure={failureOf(useRouteError())} onRetry={() => location.reload()} />
    </Box>
  );
}
