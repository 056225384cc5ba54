import { Anchor } from '@mantine/core';
import { Link } from 'react-router';
import { StatusCell } from '@/components/documents/status-cell';
import { textColumn, versionColumns } from '@/components/documents/version-columns';
import type { Column } from '@/components/table/column';
import { expiryToSortBy } from '@/lib/documents/standing';
import { urgencyOf } from '@/lib/documents/urgency';
import type { Dossier } from '@/lib/dossier/dossier';
import { ROUTES } from '@/lib/navigation/routes';
import type { Texts } from '@/lib/texts/catalogue';
import { KeptMark } from './offline/kept-mark';

export function documentColumns(t: Texts): Column<Dossier>[] {
  const categoryColumn = textColumn<Dossier>('category', ({ category }) => category, t);
  const nameColumn = textColumn<Dossier>('name', ({ name }) => name, t);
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
    {
      ...nameColumn,
      cell: (document) =>
        document.latest ? (
          <Anchor component={Link} to={ROUTES.view(document.id)} inherit>
            {nameColumn.cell(document)}
          </Anchor>
        ) : (
          nameColumn.cell(document)
        ),
      onCard: 'title',
    },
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
