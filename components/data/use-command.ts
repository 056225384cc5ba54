import { useMutation } from '@tanstack/react-query';
import { failureOf } from '@/lib/failure';
import { describeFailure } from '@/lib/texts/describe-failure';
import { showToast } from '../toast';
import { useTexts } from '../use-texts';

/** Runs something whose success shows through stored state, so that only a failure needs saying. */
export function useCommand(): (command: () => Promise<unknown>) => void {
  const t = useTexts();
  return useMutation({
    mutationFn: (command: () => Promise<unknown>) => command(),
    onError: (error) => showToast('error', describeFailure(failureOf(error), t)),
  }).mutate;
}
