import { CloseButton, TextInput } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, startTransition, useRef, useState } from 'react';
import { useTexts } from '@/components/data/use-texts';

interface SearchFieldProps {
  initialText: string;
  onSearch(text: string): void;
}

/** Holds its own text, so that a key shows at once however long the rows take to follow. */
export function SearchField({ initialText, onSearch }: SearchFieldProps): ReactNode {
  const words = useTexts().documents;
  const hasRoomForHint = useMediaQuery('(min-width: 1024px)', undefined, { getInitialValueInEffect: false });
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(initialText);

  function change(typed: string): void {
    setText(typed);
    startTransition(() => onSearch(typed));
  }

  function clear(): void {
    change('');
    input.current?.focus();
  }

  return (
    <TextInput
      ref={input}
      role="searchbox"
      aria-label={words.search}
      placeholder={hasRoomForHint ? words.searchHint : words.searchShort}
      flex={1}
      miw="calc(6ch + 3rem)"
      maw="52ch"
      leftSectionWidth={30}
      rightSectionWidth={28}
      leftSection={<IconSearch size={15} aria-hidden />}
      rightSection={text && <CloseButton size="sm" aria-label={words.clearSearch} onClick={clear} />}
      value={text}
      onChange={(event) => change(event.currentTarget.value)}
    />
  );
}
