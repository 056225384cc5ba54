import { type SingleAction, useSingleAction } from '@/components/data/use-single-action';
import { useTexts } from '@/components/data/use-texts';
import { showToast } from '@/components/ui/toast';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { askWorker } from '@/lib/messages/ask-worker';
import type { MessageInput } from '@/lib/messages/message-table';
import { useSignInMemory } from './sign-in-memory';

export function useRequestCode(): SingleAction<MessageInput<'requestCode'>> {
  const t = useTexts();
  const { remember } = useSignInMemory();
  return useSingleAction(async (request) => {
    remember({ crewId: request.crewId, nik: request.nik });
    const id = showToast('loading', t.signIn.sending);
    try {
      showToast('success', (await askWorker('requestCode', request)) ?? t.signIn.sent, { id });
    } catch (error) {
      showToast('error', describeFailure(failureOf(error), t, t.signIn.sendFailed), { id });
      throw error;
    }
  });
}
