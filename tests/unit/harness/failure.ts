/** The failure that the work ends in, or undefined if it succeeds. */
export function failureFrom(work) {
  return work.then(
    () => undefined,
    (error) => error.failure ?? Promise.reject(error),
  );
}
