import { useMediaQuery } from '@mantine/hooks';
import { WIDE } from '../theme/wide';

export function useIsWide(): boolean {
  return useMediaQuery(WIDE, undefined, { getInitialValueInEffect: false });
}
