import { Fragment, type ReactNode } from 'react';
import type { CalendarDate } from '@/lib/dates/calendar-date';
import { formatDate } from '@/lib/dates/format-date';
import { expiryOf, knownVerification, VERIFICATIONS, type Version } from '@/lib/documents/document';
import type { Texts } from '@/lib/texts/catalogue';
import type { Column } from '../table/column';
import { orMissing } from './or-missing';

type TextColumnId = 'category' | 'name' | 'number' | 'issuer' | 'place';

export function textColumn<Row>(id: TextColumnId, read: (row: Row) => string | null, t: Texts): Column<Row> {
  return {
    id,
    label: t.documents.columns[id],
    sortValue: read,
    cell: (row) => orMissing(read(row), t.documents.missing[id]),
  };
}

/** Lets a long number wrap after a separator, and never within a run of digits. */
function wrappable(number: string): ReactNode {
  return Array.from(number.matchAll(/[^/.-]*[/.-]+|.+/gs), ({ 0: part, index }) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {part}
    </Fragment>
  ));
}

/** An unknown one is in the server's words. */
function describeVerification(version: Version | null, t: Texts): string | null {
  const known = knownVerification(version?.verification ?? null);
  return known ? t.documents.verification[known] : (version?.verification ?? null);
}

/** The columns that the dashboard and the history have in common. */
export function versionColumns<Row>(versionOf: (row: Row) => Version | null, t: Texts): Column<Row>[] {
  const dateOf = (row: Row, id: 'issuedDate' | 'expiryDate'): CalendarDate | null => {
    const version = versionOf(row);
    return version && (id === 'expiryDate' ? expiryOf(version) : version.issuedDate);
  };
  const dateColumn = (id: 'issuedDate' | 'expiryDate'): Column<Row> => ({
    id,
    label: t.documents.columns[id],
    sortValue: (row) => dateOf(row, id),
    cell: (row) => {
      const date = dateOf(row, id);
      return orMissing(date && <time dateTime={date}>{formatDate(date, t)}</time>, t.documents.missing[id]);
    },
  });
  return [
    {
      ...textColumn('number', (row) => versionOf(row)?.number ?? null, t),
      cell: (row, layout) => {
        const number = versionOf(row)?.number;
        return orMissing(
          number && (layout === 'list' ? wrappable(number) : <span title={number}>{number}</span>),
          t.documents.missing.number,
        );
      },
    },
    dateColumn('issuedDate'),
    dateColumn('expiryDate'),
    textColumn('issuer', (row) => versionOf(row)?.issuer ?? null, t),
    textColumn('place', (row) => versionOf(row)?.place ?? null, t),
    {
      id: 'verification',
      label: t.documents.columns.verification,
      sortValue: (row) => {
        const known = knownVerification(versionOf(row)?.verification ?? null);
        return known ? VERIFICATIONS.indexOf(known) : null;
      },
      cell: (row) => orMissing(describeVerification(versionOf(row), t), t.documents.missing.verification),
    },
  ];
}
