// Several scans as one PDF, behind a cover. Every word in it comes from the caller.
import type { Remote } from 'comlink';
import type { Cv } from '../../cv/cv';
import type { Inspection } from '../../scans/inspect';
import type { scanOperations } from '../../scans/operations';
import type { exportOperations } from './operations';

/** Keeps fifty scans within memory. No page needs more to be sharp. */
const HEAVIEST_PAGE = 1_000_000;
/** Leaves room for the cover, the stamps and the PDF's own structure. */
const SHARE_FOR_SCANS = 0.92;

export interface InspectedFile {
  key: string;
  file: Blob;
  found: Exclude<Inspection, { kind: 'refused' }>;
}

/** One scan on A4 sheets. */
export interface Sheets {
  pdf: Blob;
  pageCount: number;
}

export interface CoverCell {
  text: string;
  /** Below the text, in a colour that stands out. */
  warning?: string;
}

export interface PdfEntry {
  cells: CoverCell[];
  /** For its bookmark and the foot of its pages. */
  caption: string;
  /** Null for a scan that is listed but not included. */
  sheets: Sheets | null;
}

export interface PdfLayout {
  /** Goes before the cover. */
  cv: Cv | null;
  title: string;
  subtitles: string[];
  /** Of the cover's own bookmark and foot. */
  caption: string;
  /** Widths are in proportion to each other. A last column, of page numbers, is added. */
  columns: { heading: string; width: number }[];
  pageHeading: string;
  entries: PdfEntry[];
  notes: string[];
  /** To write round the edge of every page. */
  stamp: string | null;
  language: string;
}

export type ScanProblem = 'locked' | 'unreadable';
export type Prepared = { sheets: Sheets; isSigned: boolean } | { sheets: null; problem: ScanProblem };

export type PdfConverter = Remote<typeof scanOperations & typeof exportOperations>;

/** A PDF that cannot be taken apart has no count yet. */
const pagesOf = ({ found }: InspectedFile): number => Math.max(1, found.pageCount);

/** Makes a section of each file, aiming at `maxBytes` for them all. A bad file costs none of the others. */
export async function prepareSheets(
  files: ReadonlyMap<string, Blob>,
  maxBytes: number,
  converter: PdfConverter,
  onProgress: (key: string, done: number) => void,
): Promise<Map<string, Prepared>> {
  const prepared = new Map<string, Prepared>();
  const scans: InspectedFile[] = [];
  for (const [key, file] of files) {
    const found = await converter.inspect(file);
    if (found.kind === 'photo') await converter.loadDecoder(found.type);
    if (found.kind !== 'refused') scans.push({ key, file, found });
    else prepared.set(key, { sheets: null, problem: found.problem === 'locked' ? 'locked' : 'unreadable' });
  }

  const budget = maxBytes * SHARE_FOR_SCANS;
  const sizeOf = ({ key }: InspectedFile): number => prepared.get(key)?.sheets?.pdf.size ?? 0;

  /** Gives each in turn an even share of what is left. */
  async function shareOut(inOrder: InspectedFile[]): Promise<void> {
    let bytesLeft = budget;
    let pagesLeft = inOrder.reduce((sum, scan) => sum + pagesOf(scan), 0);
    for (const [index, scan] of inOrder.entries()) {
      onProgress(scan.key, files.size - inOrder.length + index);
      const sheets = await converter.sheetsOf(scan, Math.min(HEAVIEST_PAGE, bytesLeft / pagesLeft)).catch(() => null);
      const isSigned = scan.found.kind === 'pdf' && scan.found.isSigned;
      prepared.set(scan.key, sheets ? { sheets, isSigned } : { sheets, problem: 'unreadable' });
      bytesLeft -= sizeOf(scan);
      pagesLeft -= pagesOf(scan);
    }
  }

  // The lightest go first, so that what they leave of their share goes to the heavy ones.
  await shareOut(scans.toSorted((a, b) => a.file.size / pagesOf(a) - b.file.size / pagesOf(b)));
  if (scans.reduce((sum, scan) => sum + sizeOf(scan), 0) > budget) {
    // Some cannot get down to their share. They go first now, and the others make room.
    await shareOut(scans.toSorted((a, b) => sizeOf(b) / pagesOf(b) - sizeOf(a) / pagesOf(a)));
  }
  return prepared;
}
