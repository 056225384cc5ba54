import { Box, Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { hasWindows } from '@/lib/platform/platform';
import { idleMinutesItem } from '@/lib/settings/idle-time';
import { policyItem } from '@/lib/settings/policy-item';

interface SharedComputerBoxProps {
  checked: boolean;
  disabled: boolean;
  onChange(checked: boolean): void;
}

export function SharedComputerBox({ checked, disabled, onChange }: SharedComputerBoxProps): ReactNode {
  const t = useTexts();
  const byPolicy = useStored(policyItem)?.settings.sharedComputer;
  const idleMinutes = useStored(idleMinutesItem);
  const locked = byPolicy !== undefined;
  const ticked = byPolicy ?? checked;
  const lines = [
    ...(locked ? [t.settings.locked] : []),
    ...(ticked && idleMinutes ? t.signIn.sharedComputerTerms(idleMinutes, hasWindows()) : []),
  ];
  const terms = lines.map((term) => (
    <Box key={term} component="span" display="block" mt={6}>
      {term}
    </Box>
  ));
  return (
    <Checkbox
      label={t.signIn.sharedComputer}
      description={terms.length > 0 && terms}
      checked={ticked}
      disabled={disabled || locked}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}
