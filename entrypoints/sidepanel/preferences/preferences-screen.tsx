import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { LanguageSelect } from '@/components/settings/language-select';
import { Sheet } from '@/components/ui/sheet';
import { BackupSettings } from './backup-settings';
import { FileSettings } from './file-settings';
import { ReminderSettings } from './reminder-settings';

export function PreferencesScreen(): ReactNode {
  const t = useTexts();
  return (
    <Stack gap={10} maw="36rem">
      <Sheet>
        <LanguageSelect label={t.settings.language} />
      </Sheet>
      <ReminderSettings />
      <FileSettings />
      <BackupSettings />
    </Stack>
  );
}
