import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { orMissing } from '@/components/documents/or-missing';
import { textColumn, versionColumns } from '@/components/documents/version-columns';
import type { Column } from '@/components/table/column';
import { StatusPhrase } from '@/components/todo/status-phrase';
import type { Version } from '@/lib/documents/document';
import { expiryToSortBy } from '@/lib/documents/standing';
import { urgencyOf } from '@/lib/documents/urgency';
import type { Dossier } from '@/lib/dossier/dossier';
import type { Texts } from '@/lib/texts/catalogue';
import { describeRow, nameOfRow } from '@/lib/todo/describe-row';
import type { ListRow } from '@/lib/todo/list-row';
import classes from './dashboard.module.css';

/** With its renewal put away, a row is about the certificate again. */
function versionOf({ latest, inForce, putAway }: Dossier): Version | null {
  return (putAway && inForce) || latest;
}

/** Unsent work and a missing requirement have no document, and so nothing in these columns. */
function ofDocument({ cell, sortValue, ...column }: Column<Dossier>): Column<ListRow> {
  return {
    ...column,
    cell: ({ document }, layout) => document && cell(document, layout),
    sortValue: ({ document }) => document && sortValue(document),
  };
}

export function shownName(row: ListRow, t: Texts): ReactNode {
  return row.document ? orMissing(row.document.name, t.documents.missing.name) : nameOfRow(row, t);
}

export function documentColumns(t: Texts): Column<ListRow>[] {
  return [
    { ...ofDocument(textColumn('category', ({ category }) => category, t)), alwaysShown: true },
    {
      id: 'name',
      label: t.documents.columns.name,
      role: 'title',
      sortValue: (row) => (row.document ? row.document.name : nameOfRow(row, t)),
      cell(row) {
        const { route, name } = describeRow(row, t);
        return route ? (
          <Link to={route} title={name}>
            {shownName(row, t)}
          </Link>
        ) : (
          shownName(row, t)
        );
      },
    },
    ...versionColumns(versionOf, t).map((column) =>
      ofDocument(column.id === 'expiryDate' ? { ...column, sortValue: expiryToSortBy } : column),
    ),
    {
      id: 'status',
      label: t.documents.columns.status,
      role: 'status',
      sortValue: ({ document }) => document && urgencyOf(document),
      cell(row, layout) {
        // In the list, the row's phrase has said all there is to say.
        if (layout === 'list' && !row.document) return null;
        const { status, detail, tone, icon } = describeRow(row, t);
        return (
          <div className={classes.status}>
            <StatusPhrase status={{ phrase: status, tone, icon }} />
            {detail && layout === 'table' && <span>{detail}</span>}
          </div>
        );
      },
    },
  ];
}
