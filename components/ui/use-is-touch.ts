import { useMediaQuery } from '@mantine/hooks';
import { TOUCH } from '../theme/touch';

export function useIsTouch(): boolean {
  return useMediaQuery(TOUCH, undefined, { getInitialValueInEffect: false });
}
