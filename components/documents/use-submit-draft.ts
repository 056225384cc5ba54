import type { Dossier } from '@/lib/dossier/dossier';
import { FailureError } from '@/lib/failure/failure';
import { askWorker } from '@/lib/messages/ask-worker';
import { refusalOf } from '@/lib/outbox/item';
import { type SingleAction, useSingleAction } from '../data/use-single-action';
import { useTexts } from '../data/use-texts';
import { handOver, toastProgress } from '../outbox/hand-over';
import { useOwner } from '../session/use-owner';
import { showToast, toastFailure } from '../ui/toast';

/** Submits the draft as the server has it. An unsaved edit could never follow, so it goes too. */
export function useSubmitDraft({ name, latest, unsavedEdit }: Dossier): SingleAction<void> {
  const t = useTexts();
  const owner = useOwner();
  return useSingleAction(async () => {
    if (!latest) return;
    const { sessionId } = owner;
    const id = crypto.randomUUID();
    try {
      if (unsavedEdit) await askWorker('discardForm', { sessionId, id: unsavedEdit.formId });
      const item = await handOver(owner, id, { kind: 'submit', versionId: latest.id, name });
      if (item === null) return;
      if (typeof item === 'string') return void showToast('warning', t.outbox.sameDocument);
      const refusal = refusalOf(item);
      if (!refusal) return toastProgress(item, owner, t);
      // Nothing was typed and the user is here to be told, so there is nothing to keep.
      await askWorker('discardWork', { sessionId, id });
      throw new FailureError(refusal);
    } catch (error) {
      toastFailure(t.documents.sendToReviewerFailed, error, t);
    }
  });
}
