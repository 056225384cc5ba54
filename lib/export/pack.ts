import { strToU8, type Zippable, zipSync } from 'fflate';
import type { CalendarDate } from '../dates/calendar-date';
import type { Standing } from '../documents/standing';
import { safeFileStem } from '../files/file-name';
import type { Texts } from '../texts/catalogue';
import type { FetchedFile } from './gather-files';
import { oneLine } from './one-line';
import { pathGiver } from './pack-paths';
import { spreadsheetOf, textCell } from './spreadsheet';

interface PackContents {
  documents: Standing[];
  /** By version id. A document that has none here is named as missing. */
  files: ReadonlyMap<string, FetchedFile>;
  holder: string | null;
  today: CalendarDate;
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

export async function packFile({ documents, files, holder, today }: PackContents, t: Texts): Promise<File> {
  const words = t.exporting.pack;
  const indexName = `${words.indexName}.xlsx`;
  const missingName = `${words.missingName}.txt`;
  const pathFor = pathGiver([indexName, missingName], t);
  const paths = new Map<Standing, string>();
  const entries: Zippable = {};

  for (const document of documents) {
    const file = document.inForce && files.get(document.inForce.id);
    if (!file) continue;
    const path = pathFor(document, file.type);
    paths.set(document, path);
    entries[path] = await bytesOf(file.content);
  }

  const index = await spreadsheetOf(documents, today, t, [
    { heading: t.exporting.spreadsheet.file, width: 70, cell: (row) => textCell(paths.get(row) ?? words.notFetched) },
  ]);
  entries[indexName] = await bytesOf(index);

  const missing = documents.filter((document) => !paths.has(document));
  if (missing.length > 0) {
    const names = missing.map(({ name }) => `- ${oneLine(name ?? t.documents.missing.name)}`);
    entries[missingName] = strToU8([`${words.missing(missing.length)}:`, ...names, ''].join('\r\n'));
  }

  const stem = [words.title, holder && safeFileStem(holder), today].filter(Boolean).join(' - ');
  // PDFs and photos are compressed already.
  return new File([zipSync(entries, { level: 0 })], `${stem}.zip`, { type: 'application/zip' });
}
