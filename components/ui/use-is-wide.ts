import { useMediaQuery } from '@mantine/hooks';

export function useIsWide(): boolean {
  return useMediaQuery('(min-width: 768px)', undefined, { getInitialValueInEffect: false });
}
