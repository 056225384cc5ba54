import { type SingleAction, useSingleAction } from '@/components/data/use-single-action';
import { showToast } from '@/components/toast';
import { useTexts } from '@/components/use-texts';
import { askWorker } from '@/lib/ask-worker';
import { failureOf } from '@/lib/failure';
import type { MessageInput } from '@/lib/message-table';
import { describeFailure } from '@/lib/texts/describe-failure';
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
