import { ActionIcon, Button, Menu, VisuallyHidden } from '@mantine/core';
import { IconArrowsSort, IconColumns3 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../data/use-texts';
import { SortIcon } from './sort-icon';
import type { DataTableState } from './use-data-table';

interface TableMenusProps<Row> {
  table: DataTableState<Row>;
  wide: boolean;
}

export function TableMenus<Row>({ table, wide }: TableMenusProps<Row>): ReactNode {
  const words = useTexts().table;
  const columnsIcon = <IconColumns3 size={15} aria-hidden />;
  return (
    <>
      {wide && table.isReordered && (
        <Button variant="subtle" size="compact-xs" h={30} onClick={table.resetOrder}>
          {words.resetOrder}
        </Button>
      )}
      {!wide && <SortMenu table={table} />}
      <Menu closeOnItemClick={false} withinPortal={false}>
        <Menu.Target>
          {wide ? (
            <Button variant="default" size="xs" leftSection={columnsIcon}>
              {words.customizeColumns}
            </Button>
          ) : (
            <ActionIcon variant="default" size={30} aria-label={words.customizeColumns} title={words.customizeColumns}>
              {columnsIcon}
            </ActionIcon>
          )}
        </Menu.Target>
        <Menu.Dropdown>
          {table.columns.map(({ id, label, shown, alwaysShown, toggleShown }) => (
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
          ))}
        </Menu.Dropdown>
      </Menu>
    </>
  );
}

/** Stands in for the column headings, with the same three clicks: ascending, descending, off. */
function SortMenu<Row>({ table }: { table: DataTableState<Row> }): ReactNode {
  const words = useTexts().table;
  return (
    <Menu closeOnItemClick={false} withinPortal={false}>
      <Menu.Target>
        <Button
          variant={table.isReordered ? 'light' : 'default'}
          size="xs"
          px={8}
          leftSection={<IconArrowsSort size={15} aria-hidden />}
        >
          {words.sort}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {table.columns.map(({ id, label, sorted, toggleSort }) => (
          <Menu.Item
            key={id}
            fw={sorted ? 600 : undefined}
            rightSection={<SortIcon sorted={sorted} />}
            onClick={toggleSort}
          >
            {label}
            {sorted && <VisuallyHidden>, {sorted === 'asc' ? words.ascending : words.descending}</VisuallyHidden>}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item closeMenuOnClick disabled={!table.isReordered} onClick={table.resetOrder}>
          {words.resetOrder}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
