import { fileTypeFromBuffer } from 'file-type';
import type { FileType } from '../database/schema';
import type { FileContent } from '../files/storage';

const MAX_KILOBYTES = 10_240;

const ACCEPTED = {
  document: { mimes: ['application/pdf'], names: 'pdf' },
  image: { mimes: ['image/jpeg', 'image/png'], names: 'jpg, jpeg, png' },
  any: { mimes: ['application/pdf', 'image/jpeg', 'image/png'], names: 'pdf, jpg, jpeg, png' },
};

/** The type comes from the content: a file's name and declared type are only claims. */
export async function readUpload(file: File): Promise<FileContent> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const detected = await fileTypeFromBuffer(bytes);
  return { bytes, mime: detected?.mime ?? 'application/octet-stream', extension: detected?.ext ?? 'bin' };
}

export function fileProblems(
  fileType: FileType,
  upload: FileContent | undefined,
  keptMime: string | undefined,
): string[] {
  const mime = upload?.mime ?? keptMime;
  if (mime === undefined) return ['The document file field is required.'];
  const { mimes, names } = ACCEPTED[fileType ?? 'any'];
  const problems: string[] = [];
  if (!mimes.includes(mime)) problems.push(`The document file must be a file of type: ${names}.`);
  if (upload && upload.bytes.length > MAX_KILOBYTES * 1024) {
    problems.push(`The document file must not be greater than ${MAX_KILOBYTES} kilobytes.`);
  }
  return problems;
}
