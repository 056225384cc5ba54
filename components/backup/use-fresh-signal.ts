import { useEffect, useRef } from 'react';

/** Each call cancels the work before it. So does a sign-out, so that nothing is handed to the next person. */
export function useFreshSignal(): () => AbortSignal {
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  return () => {
    running.current?.abort();
    running.current = new AbortController();
    return running.current.signal;
  };
}
