import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { LanguageSelect } from '@/components/language-select';
import { Sheet } from '@/components/sheet';
import { useTexts } from '@/components/use-texts';
import { ReminderSettings } from './reminder-settings';

export function PreferencesScreen(): ReactNode {
  const t = useTexts();
  return (
    <Stack gap={10} maw="36rem">
      <Sheet>
        <LanguageSelect label={t.settings.language} />
      </Sheet>
      <ReminderSettings />
    </Stack>
  );
}
