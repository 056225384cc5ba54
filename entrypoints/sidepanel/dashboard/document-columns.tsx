import { textColumn, versionColumns } from '@/components/documents/version-columns';
import type { Column } from '@/components/table/column';
import { expiryToSortBy } from '@/lib/documents/standing';
import { urgencyOf } from '@/lib/documents/urgency';
import type { Dossier } from '@/lib/dossier/dossier';
import type { Texts } from '@/lib/texts/catalogue';
import { KeptMark } from './offline/kept-mark';
import { StatusCell } from './status-cell';

export function documentColumns(t: Texts): Column<Dossier>[] {
  const categoryColumn = textColumn<Dossier>('category', ({ category }) => category, t);
  return [
    {
      ...categoryColumn,
      // The mark goes in the one column that cannot be hidden.
      cell: (document) => (
        <>
          {categoryColumn.cell(document)}
          <KeptMark document={document} />
        </>
      ),
      onCard: 'subtitle',
      alwaysShown: true,
    },
    { ...textColumn<Dossier>('name', ({ name }) => name, t), onCard: 'title' },
    ...versionColumns<Dossier>(({ latest }) => latest, t).map((column) =>
      column.id === 'expiryDate' ? { ...column, sortValue: expiryToSortBy } : column,
    ),
    {
      id: 'status',
      label: t.documents.columns.status,
      sortValue: urgencyOf,
      cell: (document) => <StatusCell document={document} />,
      onCard: 'badge',
    },
  ];
}
