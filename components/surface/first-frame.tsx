import { createContext, type ReactNode, use, useDeferredValue } from 'react';

const FirstFrameContext = createContext(false);

/** For the page's opening alone: a screen that the user returns to needs its full height to restore the scroll. */
export function FirstFrameProvider({ children }: { children: ReactNode }): ReactNode {
  return <FirstFrameContext value={useDeferredValue(false, true)}>{children}</FirstFrameContext>;
}

/** What is left out of the first frame follows in the background, and does not hold up the opening. */
export function useIsFirstFrame(): boolean {
  return use(FirstFrameContext);
}
