import { NativeSelect, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommand } from '@/components/data/use-command';
import { useStored } from '@/components/data/use-stored';
import { LanguageSelect } from '@/components/language-select';
import { useTexts } from '@/components/use-texts';
import { RENEWAL_WINDOWS } from '@/lib/documents/renewal-window';
import { renewalWindowItem } from '@/lib/storage/setting-items';

export function DeviceSettings(): ReactNode {
  const words = useTexts().settings;
  const run = useCommand();
  return (
    <Stack gap="sm">
      <NativeSelect
        label={words.renewalWindow}
        description={words.renewalWindowHint}
        data={RENEWAL_WINDOWS.map((days) => ({ value: String(days), label: words.window(days) }))}
        value={useStored(renewalWindowItem) ?? RENEWAL_WINDOWS[0]}
        onChange={({ currentTarget: { selectedIndex } }) =>
          run(() => renewalWindowItem.write(RENEWAL_WINDOWS[selectedIndex] ?? RENEWAL_WINDOWS[0]))
        }
      />
      <LanguageSelect label={words.language} />
    </Stack>
  );
}
