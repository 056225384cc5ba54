import { Button, type ButtonProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Contract } from '@/lib/readiness/contract';
import { SignOffDialog } from './sign-off-dialog';

export function SignOffButton({ contract, ...button }: ButtonProps & { contract: Contract }): ReactNode {
  /** As it was when the dialog opened, since another window may put the next one in its place. */
  const [asked, setAsked] = useState<Contract | null>(null);
  return (
    <>
      <Button {...button} onClick={() => setAsked(contract)} />
      {asked && <SignOffDialog contract={asked} onClose={() => setAsked(null)} />}
    </>
  );
}
