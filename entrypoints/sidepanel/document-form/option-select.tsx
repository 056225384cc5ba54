import { type ComboboxItem, Select } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import { useTexts } from '@/components/use-texts';
import type { Option } from '@/lib/options';
import { fold, matcherFor } from '@/lib/typing/search';
import { useField } from './use-field';

/** Drawing thousands of cities at once would make typing lag. */
const MOST_SHOWN = 60;

interface OptionSelectProps {
  name: 'categoryId' | 'documentTypeId' | 'issuerId' | 'placeId';
  options: Option[];
  /** The choice that the document came with, which the list may lack. */
  original?: { id: string | null; name: string | null };
  partial?: boolean;
  onChosen?: (id: string) => void;
}

export function OptionSelect({ name, options, original, partial, onChosen }: OptionSelectProps): ReactNode {
  const words = useTexts().form;
  const { value, onChange, onBlur, ref, error, disabled } = useField(name);
  const [search, setSearch] = useState('');
  const items = useMemo(
    () => options.map(({ id, name }) => ({ value: id, label: name, folded: fold(name) })),
    [options],
  );

  const fallback = value && { value, label: (value === original?.id && original.name) || `#${value}` };
  const chosen = items.find((item) => item.value === value) ?? (fallback || null);
  const matches = matcherFor(search === chosen?.label ? '' : search);
  const found = items.filter(({ folded }) => matches(folded));
  const shown: ComboboxItem[] = found.slice(0, MOST_SHOWN);
  const hidden = found.length - shown.length;
  if (hidden > 0) shown.push({ value: '', label: words.keepTyping(hidden), disabled: true });

  return (
    <Select
      ref={ref}
      label={words.labels[name]}
      description={partial && words.stillLoading}
      placeholder={words.typeToSearch}
      nothingFoundMessage={words.nothingFound}
      aria-required
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      clearable
      clearButtonProps={{ 'aria-label': words.clear }}
      checkIconPosition="right"
      // The select is told of its own choice even when the search does not list it.
      data={chosen && !shown.some((item) => item.value === chosen.value) ? [chosen, ...shown] : shown}
      filter={() => shown}
      searchValue={search}
      onSearchChange={setSearch}
      disabled={disabled}
      error={error}
      value={value || null}
      onBlur={onBlur}
      onChange={(id) => {
        onChange(id ?? '');
        onChosen?.(id ?? '');
      }}
    />
  );
}
