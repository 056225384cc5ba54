import { type ComponentProps, type RefObject, useLayoutEffect, useRef } from 'react';

const rowsIn = (list: HTMLElement | null): HTMLElement[] => [
  ...(list?.querySelectorAll<HTMLElement>('[data-row]') ?? []),
];

/**
 * When the control that has the focus goes, as it does if its row is moved or removed, the focus goes to that row's
 * place in the list. Spread the result on the list. Events from a row's menu and dialogs reach it too.
 */
export function useFocusInList(list: RefObject<HTMLElement | null>): Pick<ComponentProps<'div'>, 'onFocus' | 'onBlur'> {
  const last = useRef<{ id: string | undefined; index: number }>(null);
  const hasFocus = useRef(false);

  useLayoutEffect(() => {
    if (!hasFocus.current || !last.current || document.activeElement !== document.body) return;
    const { id, index } = last.current;
    const rows = rowsIn(list.current);
    const row = rows.find(({ dataset }) => dataset.row === id) ?? rows[index] ?? rows.at(-1);
    // The menu, if it has one, since the next key should not start a form.
    const control = row?.querySelector<HTMLElement>('[aria-haspopup]') ?? row?.querySelector<HTMLElement>('a, button');
    (control ?? list.current)?.focus({ preventScroll: true });
  });

  return {
    onFocus({ target }) {
      hasFocus.current = true;
      const rows = rowsIn(list.current);
      const index = rows.findIndex((row) => row.contains(target));
      if (list.current?.contains(target)) last.current = { id: rows[index]?.dataset.row, index: Math.max(0, index) };
    },
    // React reports no blur for a control that it removes.
    onBlur() {
      hasFocus.current = false;
    },
  };
}
