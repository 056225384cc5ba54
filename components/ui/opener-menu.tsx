import { Menu, type MenuProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { MenuOpener } from './menu-button';

// Out of the table or the title line, which would clip the menu, but still in a landmark for screen readers.
const IN_MAIN = { target: 'main' };

/** The menu of a `MenuButton`. */
export function OpenerMenu({ opener, children, ...menu }: MenuProps & { opener: MenuOpener }): ReactNode {
  return (
    <Menu opened={opener.opened} onChange={opener.onChange} returnFocus={false} portalProps={IN_MAIN} {...menu}>
      <Menu.Target>{opener.button}</Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}
