import { strToU8, type Zippable, zipSync } from 'fflate';
import type { Texts } from '../texts/catalogue';
import { captionOf } from './describe-enclosure';
import type { Enclosure } from './enclosure';
import { exportName } from './export-name';
import type { Handover } from './handover';
import { pathGiver } from './pack-paths';
import { spreadsheetOf, textCell } from './spreadsheet';

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

export async function packFile({ enclosures, files, holder, today }: Handover, t: Texts): Promise<File> {
  const words = t.exporting.pack;
  const indexName = `${words.indexName}.xlsx`;
  const missingName = `${words.missingName}.txt`;
  const pathFor = pathGiver([indexName, missingName], t);
  const paths = new Map<Enclosure, string>();
  const entries: Zippable = {};

  for (const enclosure of enclosures) {
    const file = files.get(enclosure.version.id);
    if (!file) continue;
    const path = pathFor(enclosure, file.type);
    paths.set(enclosure, path);
    entries[path] = await bytesOf(file.content);
  }

  const index = await spreadsheetOf(enclosures, holder, today, t, [
    { heading: t.exporting.spreadsheet.file, width: 70, cell: (row) => textCell(paths.get(row) ?? words.notFetched) },
  ]);
  entries[indexName] = await bytesOf(index);

  const missing = enclosures.filter((enclosure) => !paths.has(enclosure));
  if (missing.length > 0) {
    const names = missing.map((enclosure) => `- ${captionOf(enclosure, today, t)}`);
    entries[missingName] = strToU8([`${words.missing(missing.length)}:`, ...names, ''].join('\r\n'));
  }

  const name = exportName(words.title, holder, today, 'zip');
  // PDFs and photos are compressed already.
  return new File([zipSync(entries, { level: 0 })], name, { type: 'application/zip' });
}
