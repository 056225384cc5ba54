/** Callers that ask for the same thing at the same moment share one request. */
export function shareRequest<T>(): (key: string, request: () => Promise<T>) => Promise<T> {
  const running = new Map<string, Promise<T>>();
  return (key, request) => {
    const shared = running.get(key) ?? request().finally(() => running.delete(key));
    running.set(key, shared);
    return shared;
  };
}
