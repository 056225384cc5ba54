import { type ComponentProps, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { useLoaded } from '../data/use-loaded';

/** What a menu needs of the button that it was loaded by. */
export interface MenuOpener {
  button: ReactElement;
  opened: boolean;
  onChange(opened: boolean): void;
}

interface MenuButtonProps<Code> extends Omit<ComponentProps<'button'>, 'onClick' | 'ref'> {
  load(): Promise<Code>;
  /** Draws an `OpenerMenu`. It stays from the first click on, so it can hold what its items start. */
  menu(code: Code, opener: MenuOpener): ReactNode;
}

/** A plain button until it is first pressed. A list of them draws no menus, and a screen opens without their code. */
export function MenuButton<Code>({ load, menu, ...props }: MenuButtonProps<Code>): ReactNode {
  const ref = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState<boolean | null>(null);
  const code = useLoaded(load, opened !== null);
  if (!code) {
    return (
      <button type="button" aria-haspopup="menu" onPointerEnter={load} onClick={() => setOpened(true)} {...props} />
    );
  }
  return menu(code, {
    button: <button ref={ref} type="button" {...props} />,
    opened: opened === true,
    onChange(open) {
      setOpened(open);
      // The menu cannot return the focus itself, as the button that had it has been drawn anew.
      if (!open) ref.current?.focus({ preventScroll: true });
    },
  });
}
