import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/use-texts';

interface SharedComputerBoxProps {
  checked: boolean;
  disabled: boolean;
  onChange(checked: boolean): void;
}

export function SharedComputerBox({ checked, disabled, onChange }: SharedComputerBoxProps): ReactNode {
  const words = useTexts().signIn;
  return (
    <Checkbox
      label={words.sharedComputer}
      description={checked && words.sharedComputerTerms}
      checked={checked}
      disabled={disabled}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}
