import { dismissToast, showToast } from '@/components/toast';
import { askWorker } from '@/lib/ask-worker';
import { failureOf } from '@/lib/failure';
import type { Texts } from '@/lib/texts/catalogue';
import { describeFailure } from '@/lib/texts/describe-failure';

export async function logOut(t: Texts): Promise<void> {
  // A toast can name a document.
  dismissToast();
  try {
    const { confirmed, message } = await askWorker('logOut', {});
    if (confirmed) showToast('success', message ?? t.signIn.loggedOut);
    else showToast('info', message ?? t.signIn.loggedOutLocally, { description: message && t.signIn.loggedOutLocally });
  } catch (error) {
    showToast('error', describeFailure(failureOf(error), t));
  }
}
