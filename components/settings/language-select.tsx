import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { IconLanguage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { languageItem } from '@/lib/settings/stored';
import { LANGUAGE_NAMES, LANGUAGES } from '@/lib/texts/languages';
import { useCommand } from '../data/use-command';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { useIsLocked } from './use-is-locked';

export function LanguageSelect(props: NativeSelectProps): ReactNode {
  const words = useTexts().settings;
  const locked = useIsLocked('language');
  const run = useCommand();
  return (
    <NativeSelect
      aria-label={words.language}
      leftSection={<IconLanguage size={16} aria-hidden />}
      data={[
        { value: '', label: words.followBrowser },
        ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] })),
      ]}
      value={useStored(languageItem) ?? ''}
      onChange={({ currentTarget: { value } }) =>
        run(() => languageItem.write(LANGUAGES.find((known) => known === value) ?? null))
      }
      disabled={locked}
      description={locked && words.locked}
      {...props}
    />
  );
}
