import { fileTypeFromBuffer } from 'file-type';
import { FILE_TYPES, type FileType } from './stored-file';

/** Goes by the content, since names and servers' headers are often wrong. */
export async function documentFileType(file: Blob): Promise<FileType | null> {
  const found = await fileTypeFromBuffer(await file.arrayBuffer());
  if (found) return FILE_TYPES.find((type) => type === found.mime) ?? null;
  return (await pdfStart(file)) === null ? null : 'application/pdf';
}

/** Where a PDF's header stands. Viewers look 1,024 bytes in, since some servers print a blank line before it. */
export async function pdfStart(file: Blob): Promise<number | null> {
  const start = new TextDecoder('latin1').decode(await file.slice(0, 1024).arrayBuffer()).search(/%PDF-(\d|$)/);
  return start < 0 ? null : start;
}
