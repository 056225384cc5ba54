import { useEffect, useState } from 'react';

const LONGEST_WAIT = 500;

/** True once the page has drawn itself and had a moment to spare, in which more code may be loaded. */
export function useHasSettled(): boolean {
  const [hasSettled, setHasSettled] = useState(false);
  useEffect(() => {
    const request = requestIdleCallback(() => setHasSettled(true), { timeout: LONGEST_WAIT });
    return () => cancelIdleCallback(request);
  }, []);
  return hasSettled;
}
