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

/** One step back at a time: a sort lies over the dragged order, and clearing it must not cost that. */
function useUndo<Row>(table: DataTableState<Row>): { label: string; possible: boolean; run(): void } {
  const words = useTexts().table;
  return table.isSorted
    ? { label: words.clearSort, possible: true, run: table.clearSort }
    : { label: words.resetOrder, possible: table.isDragged, run: table.resetOrder };
}

export function TableMenus<Row>({ table, wide }: TableMenusProps<Row>): ReactNode {
  const words = useTexts().table;
  const undo = useUndo(table);
  const columnsIcon = <IconColumns3 size={15} aria-hidden />;
  return (
    <>
      {wide && undo.possible && (
        // A double click would take both steps.
        <Button variant="subtle" size="compact-xs" h={30} onClick={({ detail }) => detail < 2 && undo.run()}>
          {undo.label}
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
  const undo = useUndo(table);
  return (
    <Menu closeOnItemClick={false} withinPortal={false}>
      <Menu.Target>
        <ActionIcon variant={undo.possible ? 'light' : 'default'} size={30} aria-label={words.sort} title={words.sort}>
          <IconArrowsSort size={15} aria-hidden />
        </ActionIcon>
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
        <Menu.Item closeMenuOnClick disabled={!undo.possible} onClick={undo.run}>
          {undo.label}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
