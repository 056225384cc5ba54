// What the PDF says.
import type { Cv } from '../../cv/cv';
import type { CalendarDate } from '../../dates/calendar-date';
import { formatDate } from '../../dates/format-date';
import { expiryOf } from '../../documents/document';
import { oneLine } from '../../input/one-line';
import { describeRank } from '../../readiness/describe-check';
import type { Texts } from '../../texts/catalogue';
import type { Bundle } from '../bundle';
import { captionOf, itemNameOf, warningsOn } from '../describe-item';
import { type ExportItem, isPermanent } from '../item';
import type { CoverCell, PdfEntry, PdfLayout, Prepared } from './layout';

export interface PdfOptions {
  rank: string | null;
  phone: string | null;
  email: string | null;
  /** Whom the stamp names. With nobody, there is none. */
  recipient: string;
  isForMail: boolean;
  /** To start with. It shows the passport photo if that version is among the files. */
  cv: { contents: Cv; photoId: string | undefined } | null;
}

/** `prepared` is by version id, and lacks the files that could not be fetched. */
export function pdfContents(
  { exportItems, holder, today }: Omit<Bundle, 'files'>,
  { rank, phone, email, recipient }: PdfOptions,
  prepared: ReadonlyMap<string, Prepared>,
  t: Texts,
): Omit<PdfLayout, 'cv'> {
  const words = t.exporting.pdf;
  const date = formatDate(today, t);
  const stampedFor = oneLine(recipient);
  const entries = exportItems.map((exportItem) => entryOf(exportItem, prepared.get(exportItem.version.id), today, t));
  const lacking = entries.filter(({ sheets }) => !sheets).length;
  return {
    title: oneLine(holder ?? t.app.account.noName),
    subtitles: [
      rank && oneLine(describeRank(rank, t)),
      phone && words.phone(oneLine(phone)),
      email && words.email(oneLine(email)),
      words.asOf(date),
      lacking > 0 && words.lacking(lacking),
    ].flatMap((line) => line || []),
    caption: t.documents.list,
    columns: [
      { heading: words.columns.name, width: 37 },
      { heading: words.columns.number, width: 24 },
      { heading: words.columns.issued, width: 20 },
      { heading: words.columns.expires, width: 20 },
    ],
    pageHeading: words.columns.page,
    entries,
    notes: [
      exportItems.some(({ inForce }) => !inForce) && words.unverifiedNote,
      [...prepared.values()].some((scan) => scan.sheets && scan.isSigned) && words.signedNote,
    ].flatMap((note) => note || []),
    stamp: stampedFor ? `${words.stamp(stampedFor)} · ${date}` : null,
    language: t.language,
  };
}

function entryOf(exportItem: ExportItem, scan: Prepared | undefined, today: CalendarDate, t: Texts): PdfEntry {
  const { version } = exportItem;
  const words = t.exporting.pdf;
  const dateCell = (date: CalendarDate | null): CoverCell => ({ text: date ? formatDate(date, t) : '–' });
  const warnings = warningsOn(exportItem, today, t);
  if (!scan?.sheets) warnings.push(words.notIncluded[scan?.problem ?? 'not-fetched']);
  return {
    cells: [
      {
        text: itemNameOf(exportItem, t) + (scan?.sheets && scan.isSigned ? ' *' : ''),
        warning: warnings.join(' · '),
      },
      { text: oneLine(version.number ?? '–') },
      dateCell(version.issuedDate),
      isPermanent(exportItem) ? { text: t.documents.status.permanent } : dateCell(expiryOf(version)),
    ],
    caption: captionOf(exportItem, today, t),
    sheets: scan?.sheets ?? null,
  };
}
