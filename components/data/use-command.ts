import { useMutation } from '@tanstack/react-query';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { showToast } from '../ui/toast';
import { useTexts } from './use-texts';

/** Runs something whose success shows through stored state, so that only a failure needs saying. */
export function useCommand(): (command: () => Promise<unknown>) => void {
  const t = useTexts();
  return useMutation({
    mutationFn: (command: () => Promise<unknown>) => command(),
    onError: (error) => showToast('error', describeFailure(failureOf(error), t)),
  }).mutate;
}
