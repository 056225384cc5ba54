/** Stands in for `navigator.locks`. */
export function exclusiveLocks() {
  const queues = new Map();
  return {
    request(name, work) {
      const result = (queues.get(name) ?? Promise.resolve()).then(() => work());
      queues.set(name, Promise.allSettled([result]));
      return result;
    },
  };
}
