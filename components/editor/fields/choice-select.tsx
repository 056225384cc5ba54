import { CheckIcon, Combobox, InputBase, useCombobox } from '@mantine/core';
import { type ReactNode, useEffect, useId, useMemo, useState } from 'react';
import { choiceFinder } from '@/lib/pick-lists/find-choices';
import { otherDocumentNames, otherIssuerNames } from '@/lib/pick-lists/kinds';
import type { Choice } from '@/lib/pick-lists/pick-list';
import { useTexts } from '../../data/use-texts';
import { afterPress } from '../../ui/after-press';
import classes from './choice-select.module.css';
import { DESCRIPTION_LAST, useField } from './use-field';

interface ChoiceSelectProps {
  name: 'categoryId' | 'documentTypeId' | 'issuerId' | 'placeId';
  choices: Choice[];
  /** The choice that the document came with, which the list may lack. */
  original?: { id: string | null; name: string | null };
  note?: ReactNode;
  scanNote?: ReactNode;
  /** What to offer when the text that was typed names no choice. */
  ifUnlisted?: (typed: string) => ReactNode;
  onChosen?: (id: string) => void;
  /** Follows `onChosen` for a click or Enter in the list, but not for leaving the field. */
  onPicked?: () => void;
}

const OTHER_NAMES = {
  categoryId: undefined,
  documentTypeId: otherDocumentNames,
  issuerId: otherIssuerNames,
  placeId: undefined,
};

/** Built on Combobox, because Mantine's Select cuts off a long choice and cannot say that more choices match. */
export function ChoiceSelect({
  name,
  choices,
  original,
  note,
  scanNote,
  ifUnlisted,
  onChosen,
  onPicked,
}: ChoiceSelectProps): ReactNode {
  const words = useTexts().form;
  const { value, onChange, onBlur, ref, error, disabled } = useField(name);
  const labelId = useId();
  const listId = useId();
  /** Null while the input shows the choice. */
  const [search, setSearch] = useState<string | null>(null);
  /** What the field was last left with, if that named no choice. */
  const [unlisted, setUnlisted] = useState('');
  const combobox = useCombobox({ onDropdownClose: () => setSearch(null) });
  const { dropdownOpened, selectFirstOption, selectActiveOption, resetSelectedOption, setListId } = combobox;

  const fallback = value && { id: value, name: (value === original?.id && original.name) || `#${value}` };
  const chosen = choices.find(({ id }) => id === value) ?? (fallback || null);
  const unidentified = value === null && original?.id === null && original.name;
  const ownNote = note || (unidentified && words.unidentified(unidentified));
  const find = useMemo(() => choiceFinder(choices, OTHER_NAMES[name]), [choices, name]);
  const { shown, hidden, meant } = useMemo(() => find(search ?? ''), [find, search]);
  const typed = search?.trim();
  const offer = unlisted && !value && !dropdownOpened && ifUnlisted?.(unlisted);
  const listed = chosen && search === null && !shown.includes(chosen) ? [chosen, ...shown] : shown;

  // Mantine remembers the highlight by position, so it is set again whenever the list changes under it.
  useEffect(() => {
    resetSelectedOption();
    if (!dropdownOpened || shown.length === 0) return;
    if (search === null) selectActiveOption();
    else selectFirstOption();
  }, [dropdownOpened, search, shown, selectFirstOption, selectActiveOption, resetSelectedOption]);

  // The list is drawn only while open, too late to tell the input what it controls.
  useEffect(() => setListId(listId), [setListId, listId]);

  function choose(id: string): void {
    setUnlisted('');
    onChange(id);
    onChosen?.(id);
    combobox.closeDropdown();
  }

  /** What was typed counts on leaving the field, if it leaves no doubt or the arrow keys have picked from its matches. */
  function leave(): void {
    const highlighted = combobox.getSelectedOptionIndex();
    const taken = search && highlighted > 0 ? shown[highlighted] : meant;
    if (typed && !taken) setUnlisted(typed);
    // Retyping the name must not swap the choice for a namesake.
    if (taken && (taken !== meant || taken.name !== chosen?.name)) choose(taken.id);
    else combobox.closeDropdown();
  }

  const clear = <Combobox.ClearButton aria-label={words.clear} onClear={() => choose('')} />;
  return (
    <Combobox
      store={combobox}
      onOptionSubmit={(id) => {
        choose(id);
        onPicked?.();
      }}
      // A click elsewhere closes the list, and so forgets what was typed, before the input's blur.
      onClose={leave}
      withinPortal={false}
      keepMounted={false}
      hideDetached={false}
      offset={4}
      shadow="md"
    >
      <div className={classes.anchor}>
        <Combobox.Target withExpandedAttribute>
          <InputBase
            ref={ref}
            classNames={{ input: classes.input }}
            label={words.labels[name]}
            labelProps={{ id: labelId }}
            description={
              (ownNote || scanNote || offer) && (
                <>
                  {ownNote}
                  {scanNote}
                  {offer && <span className={classes.offer}>{offer}</span>}
                </>
              )
            }
            inputWrapperOrder={scanNote || offer ? DESCRIPTION_LAST : undefined}
            placeholder={words.typeToSearch}
            aria-required
            spellCheck={false}
            disabled={disabled}
            error={error}
            rightSection={chosen && !disabled ? clear : <Combobox.Chevron size="sm" />}
            rightSectionPointerEvents={chosen ? 'all' : 'none'}
            inputContainer={(input) => (
              <div className={classes.box}>
                {input}
                {chosen && <span aria-hidden>{chosen.name}</span>}
              </div>
            )}
            value={search ?? chosen?.name ?? ''}
            onChange={(event) => {
              setSearch(event.currentTarget.value);
              combobox.openDropdown();
            }}
            onKeyDown={(event) => {
              // Before the focus moves, so that it can move to a field that the choice brings.
              if (event.key === 'Tab') leave();
              // Typing replaces the choice, and does not add to its name.
              if (search === null && event.key.length === 1) event.currentTarget.select();
            }}
            onClick={(event) => {
              if (search === null) event.currentTarget.select();
              combobox.openDropdown();
            }}
            onBlur={() => {
              leave();
              afterPress(onBlur);
            }}
          />
        </Combobox.Target>
        <Combobox.Dropdown>
          <Combobox.Options id={listId} labelledBy={labelId} className={classes.choices} tabIndex={-1}>
            {listed.map(({ id, name }) => (
              <Combobox.Option key={id} value={id} active={id === value} className={classes.choice}>
                <span>{name}</span>
                {id === value && <CheckIcon size={11} />}
              </Combobox.Option>
            ))}
          </Combobox.Options>
          {listed.length === 0 && <Combobox.Empty>{words.nothingFound}</Combobox.Empty>}
          {hidden > 0 && (
            <Combobox.Footer c="dimmed" fz="xs">
              {words.keepTyping(hidden)}
            </Combobox.Footer>
          )}
          {typed && ifUnlisted && !meant && hidden === 0 && (
            <Combobox.Footer c="dimmed" fz="xs">
              {ifUnlisted(typed)}
            </Combobox.Footer>
          )}
        </Combobox.Dropdown>
      </div>
    </Combobox>
  );
}
