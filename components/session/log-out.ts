import { logFailure } from '@/lib/diagnostics/note-failure';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { askWorker } from '@/lib/messages/ask-worker';
import type { MessageInput } from '@/lib/messages/message-table';
import { codeRequestItem, sessionItem } from '@/lib/session/stored';
import type { Texts } from '@/lib/texts/catalogue';
import { showToast, toastSignOut } from '../ui/toast';

export async function logOutWithToast(t: Texts, choice: MessageInput<'logOut'> = {}): Promise<void> {
  try {
    // It may hold a message to the office. First, since the browser allows this only just after a click.
    if ((await sessionItem.read())?.shared) void navigator.clipboard.writeText('').catch(logFailure);
    const { confirmed, message } = await askWorker('logOut', choice);
    // On a slow link, the next person may have begun to sign in by now.
    if ((await codeRequestItem.read()) || (await sessionItem.read())) return;
    if (confirmed) toastSignOut('success', message ?? t.signIn.loggedOut);
    else
      toastSignOut('info', message ?? t.signIn.loggedOutLocally, { description: message && t.signIn.loggedOutLocally });
  } catch (error) {
    showToast('error', describeFailure(failureOf(error), t));
  }
}
