import writeXlsxFile, { type Cell, type CellObject, type Sheet } from 'write-excel-file/universal';
import type { CalendarDate } from '../dates/calendar-date';
import { formatDate } from '../dates/format-date';
import { expiryOf, knownVerification, type Version } from '../documents/document';
import type { Standing } from '../documents/standing';
import { hasArrived } from '../outbox/item';
import { latestVoyageFirst, type Voyage } from '../sea-service/voyage';
import type { Texts } from '../texts/catalogue';
import { CV_TEXTS } from '../texts/cv';
import type { Exporter } from './bundle';
import { byCategory } from './by-category';
import { dateCell, type SheetColumn, textCell } from './cells';
import { exportName } from './export-name';
import type { ExportItem } from './item';
import { voyageColumns } from './voyage-columns';

type SheetRow = Standing & Partial<Pick<ExportItem, 'unsent'>>;

/** From the version in force. With none, the values are as they were entered, and are set apart. */
function valueCell(cellOf: (version: Version) => CellObject | null): SheetColumn<SheetRow>['cell'] {
  return ({ inForce, latest }) => {
    if (inForce) return cellOf(inForce);
    const cell = latest && cellOf(latest);
    return cell && { ...cell, fontStyle: 'italic', textColor: '#9a3f00' };
  };
}

function statusOf({ inForce, latest, validity }: Standing, today: CalendarDate, t: Texts): string {
  const { status } = t.documents;
  if (inForce && validity !== 'unverified') return status[validity];
  const expiry = latest && expiryOf(latest);
  return [
    t.exporting.spreadsheet.unverified,
    validity === 'unconfirmed' && status.unconfirmed,
    expiry && expiry < today && status.expired,
  ]
    .filter(Boolean)
    .join(' · ');
}

function listColumns(today: CalendarDate, t: Texts): SheetColumn<SheetRow>[] {
  const { columns, verification } = t.documents;
  const words = t.exporting.spreadsheet;
  return [
    { heading: columns.category, width: 20, cell: ({ category }) => textCell(category) },
    { heading: columns.name, width: 42, cell: ({ name }) => textCell(name) },
    { heading: columns.number, width: 24, cell: valueCell(({ number }) => textCell(number)) },
    { heading: columns.issuedDate, width: 16, cell: valueCell(({ issuedDate }) => dateCell(issuedDate)) },
    { heading: columns.expiryDate, width: 20, cell: valueCell((version) => dateCell(expiryOf(version))) },
    { heading: columns.issuer, width: 28, cell: valueCell(({ issuer }) => textCell(issuer)) },
    { heading: columns.place, width: 18, cell: valueCell(({ place }) => textCell(place)) },
    {
      heading: words.statusOn(formatDate(today, t)),
      width: 30,
      cell: (row) => textCell(statusOf(row, today, t)),
    },
    {
      heading: words.latest,
      width: 24,
      cell: ({ latest, unsent }) => {
        if (unsent && !hasArrived(unsent)) return textCell(words.unsent);
        const known = knownVerification(latest?.verification ?? null);
        return textCell(known ? verification[known] : latest?.verification);
      },
    },
  ];
}

/** The holder's name stands above the headings, so that it is on a printed sheet too. */
function sheetOf<Row>(
  sheet: string,
  holder: string | null,
  columns: SheetColumn<Row>[],
  rows: Row[],
  t: Texts,
): Sheet<Blob> {
  const name: Cell = {
    type: String,
    value: holder ?? t.app.account.noName,
    format: '@',
    fontWeight: 'bold',
    fontSize: 14,
  };
  const headings = columns.map(({ heading }): Cell => ({ type: String, value: heading, fontWeight: 'bold' }));
  return {
    sheet,
    data: [[name], headings, ...rows.map((row) => columns.map(({ cell }) => cell(row)))],
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 2,
    orientation: 'landscape',
  };
}

export function spreadsheetOf<Row extends SheetRow>(
  rows: Row[],
  holder: string | null,
  today: CalendarDate,
  t: Texts,
  moreColumns: SheetColumn<Row>[] = [],
): Promise<Blob> {
  const columns: SheetColumn<Row>[] = [...listColumns(today, t), ...moreColumns];
  return writeXlsxFile([sheetOf(t.documents.list, holder, columns, rows, t)]).toBlob();
}

/** The documents, and a second sheet if there are voyages. */
export async function spreadsheetFile(
  documents: Standing[],
  voyages: Voyage[],
  exporter: Exporter,
  t: Texts,
): Promise<File> {
  const { holder, today } = exporter;
  const sheets = [sheetOf(t.documents.list, holder, listColumns(today, t), byCategory(documents, t), t)];
  if (voyages.length > 0) {
    sheets.push(
      sheetOf(CV_TEXTS[t.language].sheet.name, holder, voyageColumns(today, t), voyages.toSorted(latestVoyageFirst), t),
    );
  }
  const book = await writeXlsxFile(sheets).toBlob();
  return new File([book], exportName(t.exporting.spreadsheet.fileName, exporter, 'xlsx'), { type: book.type });
}
