import { Menu, VisuallyHidden } from '@mantine/core';
import { IconArrowBackUp, IconArrowsMoveVertical, IconArrowsSort, IconColumns3 } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../data/use-texts';
import type { MenuOpener } from '../ui/menu-button';
import { OpenerMenu } from '../ui/opener-menu';
import { SortIcon } from './sort-icon';
import type { DataTableState } from './use-data-table';

const ICON = { size: 16, 'aria-hidden': true };

interface MenuProps<Row> {
  table: DataTableState<Row>;
  opener: MenuOpener;
}

export function ColumnsMenu<Row>({ table, opener }: MenuProps<Row>): ReactNode {
  return (
    <OpenerMenu opener={opener} closeOnItemClick={false}>
      <ColumnItems table={table} />
    </OpenerMenu>
  );
}

/** The panel has no room beside a menu, so its parts open in its place. */
export function ViewMenu<Row>({ table, opener }: MenuProps<Row>): ReactNode {
  return (
    <OpenerMenu opener={opener} closeOnItemClick={false} transitionProps={{ exitDuration: 0 }}>
      <ViewItems table={table} />
    </OpenerMenu>
  );
}

/** The item that had the focus has just made way for these. */
function focusFirstItem(label: HTMLElement | null): void {
  label?.parentElement?.querySelector<HTMLElement>('button:enabled')?.focus({ preventScroll: true });
}

function ViewItems<Row>({ table }: Pick<MenuProps<Row>, 'table'>): ReactNode {
  const words = useTexts().table;
  const [part, setPart] = useState<'sort' | 'customizeColumns'>();
  const { undo } = table;
  if (part) {
    return (
      <>
        <Menu.Label ref={focusFirstItem}>{words[part]}</Menu.Label>
        {part === 'sort' ? <SortItems table={table} /> : <ColumnItems table={table} />}
      </>
    );
  }
  return (
    <>
      <Menu.Item leftSection={<IconArrowsSort {...ICON} />} onClick={() => setPart('sort')}>
        {words.sort}
      </Menu.Item>
      <Menu.Item leftSection={<IconColumns3 {...ICON} />} onClick={() => setPart('customizeColumns')}>
        {words.customizeColumns}
      </Menu.Item>
      <Menu.Item
        closeMenuOnClick
        leftSection={<IconArrowsMoveVertical {...ICON} />}
        onClick={() => table.setReordering(true)}
      >
        {words.startReordering}
      </Menu.Item>
      {undo && (
        <Menu.Item closeMenuOnClick leftSection={<IconArrowBackUp {...ICON} />} onClick={table[undo]}>
          {words[undo]}
        </Menu.Item>
      )}
    </>
  );
}

function ColumnItems<Row>({ table }: Pick<MenuProps<Row>, 'table'>): ReactNode {
  return table.columns.map(({ id, label, shown, alwaysShown, toggleShown }) => (
    <Menu.CheckboxItem
      key={id}
      checked={shown}
      disabled={alwaysShown}
      // Otherwise the focus never enters a menu whose first item is disabled.
      data-autofocus={!alwaysShown || undefined}
      onChange={toggleShown}
    >
      {label}
    </Menu.CheckboxItem>
  ));
}

/** They stand in for the column headings, with the same three clicks: ascending, descending, off. */
function SortItems<Row>({ table }: Pick<MenuProps<Row>, 'table'>): ReactNode {
  const words = useTexts().table;
  return table.columns.map(({ id, label, sorted, toggleSort }) => (
    <Menu.Item key={id} fw={sorted ? 600 : undefined} rightSection={<SortIcon sorted={sorted} />} onClick={toggleSort}>
      {label}
      {sorted && <VisuallyHidden>, {sorted === 'asc' ? words.ascending : words.descending}</VisuallyHidden>}
    </Menu.Item>
  ));
}
