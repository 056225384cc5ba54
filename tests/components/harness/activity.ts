// Knows whether the worker or a page is still at work, so that nothing has to sleep.

let underWay = 0;
let begun = 0;

export async function tracked<T>(work: () => Promise<T>) {
  underWay += 1;
  begun += 1;
  try {
    return await work();
  } finally {
    underWay -= 1;
  }
}

// The browser does these on other threads, and on a busy machine takes many frames over them.
for (const [prototype, methods] of [
  [Blob.prototype, ['arrayBuffer', 'text']],
  [Response.prototype, ['arrayBuffer', 'blob', 'json', 'text']],
  [SubtleCrypto.prototype, ['decrypt', 'digest', 'encrypt']],
  [Object.getPrototypeOf(new ReadableStream().values()), ['next']],
]) {
  for (const name of methods) {
    const untracked = prototype[name];
    prototype[name] = function (...args) {
      return tracked(() => untracked.apply(this, args));
    };
  }
}

/** The next task. A timer would be held back to 4 ms, or faked. */
export const nextTurn = () => scheduler.postTask(() => {});

/** Until no message, request, lock or use of storage is under way. A held request or held storage keeps it waiting. */
export async function settle() {
  for (let quietRounds = 0; quietRounds < 2; ) {
    const begunBefore = begun;
    await new Promise(requestAnimationFrame);
    const { held } = await navigator.locks.query();
    quietRounds = underWay === 0 && begun === begunBefore && held.length === 0 ? quietRounds + 1 : 0;
  }
}
