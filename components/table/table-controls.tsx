import { IconAdjustmentsHorizontal, IconArrowsMoveVertical, IconCheck, IconColumns3 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../data/use-texts';
import { MenuButton } from '../ui/menu-button';
import buttons from '../ui/plain-button.module.css';
import { useIsRoomy } from '../ui/use-is-wide';
import type { DataTableState } from './use-data-table';

const loadMenus = () => import('./table-menus');
const ICON = { size: 16, 'aria-hidden': true };

/** The sort, the columns and reordering: one menu, or buttons where there is room. */
export function TableControls<Row>({ table }: { table: DataTableState<Row> }): ReactNode {
  const words = useTexts().table;
  const { reordering, undo } = table;
  if (!useIsRoomy()) {
    return (
      <>
        {reordering && (
          <button type="button" className={buttons.quiet} onClick={() => table.setReordering(false)}>
            <IconCheck {...ICON} />
            {words.doneReordering}
          </button>
        )}
        <MenuButton
          id="view"
          className={buttons.quiet}
          load={loadMenus}
          menu={({ ViewMenu }, opener) => <ViewMenu table={table} opener={opener} />}
        >
          <IconAdjustmentsHorizontal {...ICON} />
          {words.view}
        </MenuButton>
      </>
    );
  }
  return (
    <>
      {undo && (
        // A double click would take both steps.
        <button type="button" className={buttons.quiet} onClick={({ detail }) => detail < 2 && table[undo]()}>
          {words[undo]}
        </button>
      )}
      <button type="button" className={buttons.default} onClick={() => table.setReordering(!reordering)}>
        {reordering ? <IconCheck {...ICON} /> : <IconArrowsMoveVertical {...ICON} />}
        {reordering ? words.doneReordering : words.startReordering}
      </button>
      <MenuButton
        className={buttons.default}
        load={loadMenus}
        menu={({ ColumnsMenu }, opener) => <ColumnsMenu table={table} opener={opener} />}
      >
        <IconColumns3 {...ICON} />
        {words.customizeColumns}
      </MenuButton>
    </>
  );
}
