let undoAdditions: (() => void)[] | undefined;

export function fakeEvent() {
  const listeners = new Set<(...args) => void>();
  return {
    addListener(listener) {
      listeners.add(listener);
      undoAdditions?.push(() => listeners.delete(listener));
    },
    removeListener: (listener) => void listeners.delete(listener),
    trigger(...args) {
      for (const listener of [...listeners]) listener(...args);
    },
  };
}

/** Returns a function that removes every listener which `start` has added. */
export function withRemovableListeners(start: () => void) {
  const added = [];
  undoAdditions = added;
  start();
  undoAdditions = undefined;
  return () => {
    for (const remove of added) remove();
  };
}
