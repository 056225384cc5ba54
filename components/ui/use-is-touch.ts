import { useMediaQuery } from '@mantine/hooks';

/** Whether the main pointer is a finger, which can neither hover nor drop a file. */
export function useIsTouch(): boolean {
  return useMediaQuery('(pointer: coarse)', undefined, { getInitialValueInEffect: false });
}
