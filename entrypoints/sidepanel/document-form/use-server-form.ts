import { skipToken, useQuery } from '@tanstack/react-query';
import { useOwner } from '@/components/data/use-owner';
import { useTexts } from '@/components/use-texts';
import { askWorker } from '@/lib/ask-worker';
import { failureOf } from '@/lib/failure';
import type { ServerForm } from '@/lib/form/submission';
import type { LoadProblem } from './use-options';

/** The values of the version that a form starts from. Null when it starts blank. */
export function useServerForm(versionId: string | null): { source?: ServerForm | null; problem?: LoadProblem } {
  const t = useTexts();
  const { sessionId } = useOwner();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['route', sessionId, 'form', versionId],
    queryFn: versionId === null ? skipToken : () => askWorker('openForm', { sessionId, versionId }),
  });
  if (versionId === null) return { source: null };
  if (!error || isFetching) return { source: data };
  return { problem: { failure: failureOf(error), what: t.form.loadFailed.formData, onRetry: () => void refetch() } };
}
