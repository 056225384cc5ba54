import { BlobReader, BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Texts } from '../texts/catalogue';
import type { Bundle } from './bundle';
import { textCell } from './cells';
import { captionOf } from './describe-item';
import { exportName } from './export-name';
import type { ExportItem } from './item';
import { pathGiver } from './pack-paths';
import { spreadsheetOf } from './spreadsheet';

export async function packFile(bundle: Bundle, t: Texts): Promise<File> {
  const { exportItems, files, holder, today } = bundle;
  const words = t.exporting.pack;
  const indexName = `${words.indexName}.xlsx`;
  const missingName = `${words.missingName}.txt`;
  const pathFor = pathGiver([indexName, missingName], t);
  const paths = new Map<ExportItem, string>();
  // PDFs and photos are compressed already. Some programs need such a file's size before its content.
  const zip = new ZipWriter(new BlobWriter(), { level: 0, dataDescriptor: false, useWebWorkers: false });

  for (const exportItem of exportItems) {
    const file = files.get(exportItem.version.id);
    if (!file) continue;
    const path = pathFor(exportItem, file.type);
    paths.set(exportItem, path);
    await zip.add(path, new BlobReader(file.content));
  }

  const index = await spreadsheetOf(exportItems, holder, today, t, [
    { heading: t.exporting.spreadsheet.file, width: 70, cell: (row) => textCell(paths.get(row) ?? words.notFetched) },
  ]);
  await zip.add(indexName, new BlobReader(index));

  const missing = exportItems.filter((exportItem) => !paths.has(exportItem));
  if (missing.length > 0) {
    const names = missing.map((exportItem) => `- ${captionOf(exportItem, today, t)}`);
    await zip.add(missingName, new TextReader([`${words.missing(missing.length)}:`, ...names, ''].join('\r\n')));
  }

  const name = exportName(words.title, bundle, 'zip');
  return new File([await zip.close()], name, { type: 'application/zip' });
}
