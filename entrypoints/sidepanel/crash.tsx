import { Box, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { RouteError } from '@/components/failure/route-error';
import { failureOf } from '@/lib/failure/failure';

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
