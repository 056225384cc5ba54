import { Box, Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { useIsLocked } from '@/components/data/use-policy';
import { useTexts } from '@/components/use-texts';

interface SharedComputerBoxProps {
  checked: boolean;
  disabled: boolean;
  onChange(checked: boolean): void;
}

export function SharedComputerBox({ checked, disabled, onChange }: SharedComputerBoxProps): ReactNode {
  const words = useTexts().signIn;
  const terms = words.sharedComputerTerms.map((term) => (
    <Box key={term} component="span" display="block" mt={6}>
      {term}
    </Box>
  ));
  const locked = useIsLocked('sharedComputer');
  return (
    <Checkbox
      label={words.sharedComputer}
      description={checked && terms}
      checked={checked}
      disabled={disabled || locked}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}
