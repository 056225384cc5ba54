import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { RowMenu } from '@/components/documents/actions/row-menu';
import { orMissing } from '@/components/documents/or-missing';
import { DataTable } from '@/components/table/data-table';
import type { DataTableState } from '@/components/table/use-data-table';
import controls from '@/components/todo/row-controls.module.css';
import { describeRow, nameOfRow } from '@/lib/todo/describe-row';
import { describeGroup, type ListRow, opens } from '@/lib/todo/list-row';
import { shownName } from './document-columns';
import { RowAction } from './row-action';
import { notesOf } from './row-notes';

export function DocumentList({ table, tools }: { table: DataTableState<ListRow>; tools: ReactNode }): ReactNode {
  const t = useTexts();
  const isHidden = (id: string): boolean => table.columns.some((column) => column.id === id && !column.shown);
  return (
    <DataTable
      table={table}
      label={t.documents.list}
      tools={tools}
      folds={opens}
      headingOf={(group) => describeGroup(group, table.rows, t)}
      nameOf={(row) => nameOfRow(row, t)}
      headOf={(row) => {
        const words = describeRow(row, t);
        // A closed row must go by something, whichever columns are hidden.
        const category =
          isHidden('name') && row.document && orMissing(row.document.category, t.documents.missing.category);
        return { name: category || shownName(row, t), route: words.route, status: isHidden('status') ? null : words };
      }}
      actionOf={(row) => <RowAction row={row} onOpen={() => table.folding.toggle(row.id)} />}
      menuOf={({ document }) => (document ? <RowMenu document={document} /> : <span className={controls.room} />)}
      notesOf={(row, open) => notesOf(row, open, t)}
    />
  );
}
