/** Callers that ask for the same thing at the same moment join one request. */
export function joinRequests<T>(): (key: string, request: () => Promise<T>) => Promise<T> {
  const running = new Map<string, Promise<T>>();
  return (key, request) => {
    const answer = running.get(key) ?? request().finally(() => running.delete(key));
    running.set(key, answer);
    return answer;
  };
}
