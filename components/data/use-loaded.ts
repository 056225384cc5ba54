import { useEffect, useState } from 'react';

/** Code that is loaded once it is wanted. `lazy` would hold it back for a further 300 ms, behind a fallback. */
export function useLoaded<Code>(load: () => Promise<Code>, wanted: boolean): Code | undefined {
  const [code, setCode] = useState<Code>();
  useEffect(() => {
    if (!wanted || code) return;
    // Thrown while rendering, a failure reaches the error screen.
    load().then(setCode, (error: unknown) =>
      setCode(() => {
        throw error;
      }),
    );
  }, [load, wanted, code]);
  return code;
}
