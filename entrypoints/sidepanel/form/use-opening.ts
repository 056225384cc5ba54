import { skipToken, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useClock } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { useOwner } from '@/components/session/use-owner';
import { SECOND } from '@/lib/dates/durations';
import { failureOf, isTemporary } from '@/lib/failure/failure';
import { formToRestore, type SavedForm } from '@/lib/form/saved-form';
import { savedForms } from '@/lib/form/stored';
import type { FormMode, ServerForm } from '@/lib/form/submission';
import { askWorker } from '@/lib/messages/ask-worker';
import { readableEntries } from '@/lib/session/personal-item';
import type { LoadProblem } from './use-pick-lists';

/** A stalled link takes 90 s to fail, which is too long to look at a skeleton. */
const WAIT_FOR_SERVER = 3 * SECOND;

export interface FormRoute {
  mode: FormMode;
  versionId: string | null;
  formId: string | null;
}

export interface Opening {
  /** The version that the form starts from. Null when it starts blank. */
  source: ServerForm | null;
  restored: SavedForm | null;
}

/** What a form opens with: the user's own unfinished one, or else the server's values, or with no link the row's. */
export function useOpening(
  route: FormRoute,
  fromRow: ServerForm | undefined,
): { opening?: Opening; problem?: LoadProblem } {
  const t = useTexts();
  const owner = useOwner();
  const { sessionId } = owner;
  const { versionId } = route;
  const [openedAt] = useState(Date.now);
  const waitedEnough = useClock((now) => now - openedAt > WAIT_FOR_SERVER);

  const { data: restored } = useQuery({
    queryKey: ['restore', sessionId, route, openedAt],
    // If nothing can be read, a new form opens. It has an id of its own, so it overwrites none.
    queryFn: () =>
      savedForms(owner)
        .read()
        .then(
          (forms) => formToRestore(readableEntries(forms), route) ?? null,
          () => null,
        ),
  });
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['route', sessionId, 'form', versionId, openedAt],
    queryFn:
      versionId === null || restored !== null ? skipToken : () => askWorker('openForm', { sessionId, versionId }),
  });

  if (restored === undefined) return {};
  if (restored) return { opening: { source: restored.source, restored } };
  const failure = error && !isFetching ? failureOf(error) : null;
  // A missing host permission is one click from the server's own values, so it is asked for.
  const linkIsOut = failure ? isTemporary(failure) && failure.kind !== 'server' && !failure.origin : waitedEnough;
  const source = versionId === null ? null : (data ?? (linkIsOut ? fromRow : undefined));
  if (source !== undefined) return { opening: { source, restored } };
  return failure ? { problem: { failure, what: t.form.loadFailed.formData, onRetry: () => void refetch() } } : {};
}
