import { useOwner } from '@/components/data/use-owner';
import { type SingleAction, useSingleAction } from '@/components/data/use-single-action';
import { showToast, toastFailure } from '@/components/toast';
import { useTexts } from '@/components/use-texts';
import { askWorker } from '@/lib/ask-worker';

export function useSubmitDraft(): SingleAction<string> {
  const t = useTexts();
  const { sessionId } = useOwner();
  return useSingleAction(async (versionId: string) => {
    try {
      await askWorker('submitDraft', { sessionId, versionId });
      showToast('success', t.documents.sentToReviewer);
    } catch (error) {
      toastFailure(t.documents.sendToReviewerFailed, error, t);
    }
  });
}
