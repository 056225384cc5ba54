import { Button, type ButtonProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useDraft } from '@/components/data/use-draft';
import type { Contract } from '@/lib/readiness/contract';
import { hasTyped, signOffDraftItem, withTyped } from '@/lib/sea-service/drafts';
import { SignOffDialog } from './sign-off-dialog';

export function SignOffButton({ contract, ...button }: ButtonProps & { contract: Contract }): ReactNode {
  /** As it was when the dialog opened, since another window may put the next one in its place. */
  const [asked, setAsked] = useState<Contract | null>(null);
  const draft = useDraft(signOffDraftItem, hasTyped);
  const shown = asked ?? contract;
  const typed = draft.value?.signOn === shown.signOn && draft.value.signOff === shown.signOff && draft.value.typed;

  function open(): void {
    setAsked(contract);
    draft.start({ signOn: contract.signOn, signOff: contract.signOff, typed: {} });
  }

  return (
    <>
      <Button {...button} onClick={open} />
      {typed && (
        <SignOffDialog
          contract={shown}
          typed={typed}
          onChange={(field, text) => draft.change(withTyped(field, text))}
          onClose={draft.discard}
        />
      )}
    </>
  );
}
