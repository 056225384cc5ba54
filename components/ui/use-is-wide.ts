import { useMediaQuery } from '@mantine/hooks';
import { WIDE } from '../theme/wide';

export function useIsWide(): boolean {
  return useMediaQuery(WIDE, undefined, { getInitialValueInEffect: false });
}

/** Whether the toolbar and the title line have room for everything in words. */
export function useIsRoomy(): boolean {
  return useMediaQuery('(min-width: 1200px)', undefined, { getInitialValueInEffect: false });
}
