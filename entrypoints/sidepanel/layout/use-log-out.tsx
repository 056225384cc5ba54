import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useCommand } from '@/components/data/use-command';
import { useTexts } from '@/components/data/use-texts';
import { logOutWithToast } from '@/components/session/log-out';
import { useOwner } from '@/components/session/use-owner';
import type { AtStake } from '@/lib/tidying/at-stake';

const LogOutDialog = lazy(async () => ({
  default: (await import('@/components/session/log-out-dialog')).LogOutDialog,
}));

/** Asks first if anything is at stake. `question` is that dialog, for the caller to draw. */
export function useLogOut(): { logOut(): void; question: ReactNode } {
  const t = useTexts();
  const owner = useOwner();
  const run = useCommand();
  const [atStake, setAtStake] = useState<AtStake | null>(null);
  async function askOrLogOut(): Promise<void> {
    const { needsQuestion, readAtStake } = await import('@/lib/tidying/at-stake');
    const found = await readAtStake(owner);
    if (needsQuestion(found)) setAtStake(found);
    else await logOutWithToast(t);
  }
  return {
    logOut: () => run(askOrLogOut),
    question: atStake && (
      <Suspense>
        <LogOutDialog atStake={atStake} onClose={() => setAtStake(null)} />
      </Suspense>
    ),
  };
}
