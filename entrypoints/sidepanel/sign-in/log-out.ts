import { showToast, toastSignOut } from '@/components/toast';
import { askWorker } from '@/lib/ask-worker';
import { failureOf } from '@/lib/failure';
import type { Texts } from '@/lib/texts/catalogue';
import { describeFailure } from '@/lib/texts/describe-failure';

export async function logOut(t: Texts): Promise<void> {
  try {
    const { confirmed, message } = await askWorker('logOut', {});
    if (confirmed) toastSignOut('success', message ?? t.signIn.loggedOut);
    else
      toastSignOut('info', message ?? t.signIn.loggedOutLocally, { description: message && t.signIn.loggedOutLocally });
  } catch (error) {
    showToast('error', describeFailure(failureOf(error), t));
  }
}
