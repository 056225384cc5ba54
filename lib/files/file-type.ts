import { fileTypeFromBuffer } from 'file-type';
import { FILE_TYPES, type FileType } from './stored-file';

/** Goes by the content, since names and servers' headers are often wrong. */
export async function documentFileType(file: Blob): Promise<FileType | null> {
  const found = await fileTypeFromBuffer(await file.arrayBuffer());
  return FILE_TYPES.find((type) => type === found?.mime) ?? null;
}
