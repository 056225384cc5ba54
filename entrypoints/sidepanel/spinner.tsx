import { Center, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';

export function Spinner(): ReactNode {
  const t = useTexts();
  return (
    <Center component="main" h="100dvh">
      <Loader role="status" aria-label={t.app.loading} />
    </Center>
  );
}
