// What a chosen file really is, found without decoding it.
import { fileTypeFromBuffer } from 'file-type';
import { imageDimensionsFromData } from 'image-dimensions';
import { MAX_PHOTO_PIXELS, MAX_PHOTO_SIZE } from './attachment';
import { MAX_FILE_SIZE } from './file-rules';

export type FileProblem =
  'empty' | 'web-page' | 'wrong-type' | 'too-large' | 'photo-too-large' | 'too-many-pixels' | 'cut-off' | 'locked';

const PHOTO_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'image/heic', 'image/heif'] as const;
export type PhotoType = (typeof PHOTO_TYPES)[number];

export type Inspection =
  { kind: 'pdf'; pageCount?: number } | { kind: 'photo'; type: PhotoType } | { kind: 'refused'; problem: FileProblem };

const refused = (problem: FileProblem): Inspection => ({ kind: 'refused', problem });

export async function inspect(file: Blob): Promise<Inspection> {
  if (file.size === 0) return refused('empty');
  const head = file.slice(0, 4100);
  const mime = (await fileTypeFromBuffer(await head.arrayBuffer()))?.mime;
  if (mime === 'application/pdf') return inspectPdf(file);
  const type = PHOTO_TYPES.find((known) => known === mime);
  if (!type)
    return refused(/<(!doctype html|html|head|body)[\s>]/i.test(await head.text()) ? 'web-page' : 'wrong-type');

  if (file.size > MAX_PHOTO_SIZE) return refused('photo-too-large');
  const size = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
  if (!size) return refused('cut-off');
  return size.width * size.height > MAX_PHOTO_PIXELS ? refused('too-many-pixels') : { kind: 'photo', type };
}

async function inspectPdf(file: Blob): Promise<Inspection> {
  if (file.size > MAX_FILE_SIZE) return refused('too-large');
  const bytes = await file.arrayBuffer();
  // A PDF has an end mark after each revision, so objects after the last mark mean a revision that broke off.
  const text = new TextDecoder('latin1').decode(bytes);
  const end = text.lastIndexOf('%%EOF');
  if (end < 0 || /\d \d+ obj/.test(text.slice(end))) return refused('cut-off');

  const { PDFDocument } = await import('@cantoo/pdf-lib');
  try {
    // The empty password opens a PDF that only restricts editing, as many e-certificates do.
    return { kind: 'pdf', pageCount: (await PDFDocument.load(bytes, { password: '' })).getPageCount() };
  } catch (error) {
    // The library is stricter than viewers are, so any other complaint costs only the page count.
    return /password/i.test(String(error)) ? refused('locked') : { kind: 'pdf' };
  }
}
