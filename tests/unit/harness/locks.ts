/** Stands in for `navigator.locks`. A shared lock is taken as an exclusive one. */
export function exclusiveLocks() {
  const queues = new Map();
  return {
    request(name, ...rest) {
      const work = rest.at(-1);
      const result = (queues.get(name) ?? Promise.resolve()).then(() => work());
      queues.set(name, Promise.allSettled([result]));
      return result;
    },
  };
}
