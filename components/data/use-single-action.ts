import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';

export interface SingleAction<Input> {
  run(input: Input): void;
  running: boolean;
  /** What the latest run was given. */
  input: Input | undefined;
  error: Error | null;
}

/** A mutation that ignores a second call while it runs. A double click is quicker than the render that disables a button. */
export function useSingleAction<Input>(action: (input: Input) => Promise<void>): SingleAction<Input> {
  const busy = useRef(false);
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: action,
    onSettled: () => {
      busy.current = false;
    },
  });
  return {
    run(input) {
      if (busy.current) return;
      busy.current = true;
      mutate(input);
    },
    running: isPending,
    input: variables,
    error,
  };
}
