import { useWindowEvent } from '@mantine/hooks';
import { IconX } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, startTransition, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTexts } from '@/components/data/use-texts';
import controls from '@/components/todo/row-controls.module.css';
import { useIsRoomy } from '@/components/ui/use-is-wide';
import { SearchBox } from './search-box';

const TAKES_KEYS = 'input, textarea, select, [role="dialog"], [role="menu"]';

interface SearchFieldProps {
  initialText: string;
  onSearch(text: string): void;
  onEnter(): void;
}

/** Holds its own text, so that a key shows at once however long the rows take to follow. */
export function SearchField({ initialText, onSearch, onEnter }: SearchFieldProps): ReactNode {
  const words = useTexts().documents;
  const hasRoomForHint = useIsRoomy();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(initialText);

  useWindowEvent('keydown', (event) => {
    const { key, ctrlKey, metaKey, target } = event;
    if (key !== '/' || ctrlKey || metaKey || (target instanceof Element && target.closest(TAKES_KEYS))) return;
    event.preventDefault();
    input.current?.focus();
    input.current?.select();
  });

  function change(typed: string): void {
    setText(typed);
    startTransition(() => onSearch(typed));
  }

  function clear(): void {
    change('');
    input.current?.focus();
  }

  function enter({ key, nativeEvent }: KeyboardEvent): void {
    if (key !== 'Enter' || nativeEvent.isComposing || !text.trim()) return;
    // The rows may still be those of an earlier key.
    flushSync(() => onSearch(text));
    onEnter();
  }

  return (
    <SearchBox
      ref={input}
      aria-label={words.search}
      placeholder={hasRoomForHint ? words.searchHint : words.searchShort}
      value={text}
      onChange={(event) => change(event.currentTarget.value)}
      onKeyDown={enter}
    >
      {text && (
        <button type="button" className={controls.tool} aria-label={words.clearSearch} onClick={clear}>
          <IconX size={15} aria-hidden />
        </button>
      )}
    </SearchBox>
  );
}
