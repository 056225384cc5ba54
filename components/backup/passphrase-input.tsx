import { ActionIcon, TextInput, type TextInputProps } from '@mantine/core';
import { IconEye, IconEyeOff } from '@tabler/icons-react';
import type { ReactNode, Ref } from 'react';
import { useBackupTexts } from './use-backup-texts';

interface PassphraseInputProps extends TextInputProps {
  ref?: Ref<HTMLInputElement>;
  isShown: boolean;
  onToggle?(): void;
}

export function PassphraseInput({ isShown, onToggle, ...input }: PassphraseInputProps): ReactNode {
  const words = useBackupTexts();
  const Icon = isShown ? IconEyeOff : IconEye;
  return (
    <TextInput
      {...input}
      type={isShown ? 'text' : 'password'}
      // A browser's spelling check may send what is typed to a server.
      spellCheck={false}
      autoCapitalize="none"
      rightSectionPointerEvents="all"
      rightSection={
        onToggle && (
          <ActionIcon variant="subtle" aria-label={words.showPassphrase} aria-pressed={isShown} onClick={onToggle}>
            <Icon size={18} aria-hidden />
          </ActionIcon>
        )
      }
    />
  );
}
