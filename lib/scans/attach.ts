// From chosen files to the one file that is sent.
import type { Remote } from 'comlink';
import { nameForType } from '../files/file-name';
import type { FileType, StoredFile } from '../files/stored-file';
import type { Accepts } from '../pick-lists/pick-list';
import {
  type Arrangement,
  type Attachment,
  MAX_PAGES,
  type Photo,
  resultOf,
  type SelectionProblem,
  SMALL_PHOTO_SIZE,
  selectionProblem,
} from './attachment';
import type { Converter } from './converter/worker';
import { MAX_FILE_SIZE } from './file-rules';
import type { FileProblem, PhotoType } from './inspect';

export class Refused extends Error {
  readonly problem: FileProblem | SelectionProblem;
  readonly fileName: string;

  constructor(problem: FileProblem | SelectionProblem, fileName = '') {
    super(problem);
    this.problem = problem;
    this.fileName = fileName;
  }
}

export function dependsOnDocument(error: Error | null): boolean {
  return error instanceof Refused && (error.problem === 'wrong-type' || error.problem === 'one-photo-only');
}

export interface Workshop {
  converter: Remote<Converter>;
  accepts: Accepts;
  put(content: Blob, name: string, type: FileType): Promise<StoredFile>;
  read(file: StoredFile): Promise<File>;
  onPage(page: number, pages: number): void;
}

/** Throws `Refused` before converting anything, where that can be told without decoding. */
export async function attach(files: File[], attached: Attachment | null, workshop: Workshop): Promise<Attachment> {
  const { converter, accepts, put } = workshop;
  if (files.length > MAX_PAGES) throw new Refused(accepts === 'image' ? 'one-photo-only' : 'too-many-pages');
  const pdfs: { file: File; pageCount?: number }[] = [];
  const chosen: { file: File; type: PhotoType }[] = [];
  for (const file of files) {
    const found = await converter.inspect(file);
    if (found.kind === 'refused') throw new Refused(found.problem, file.name);
    if (found.kind === 'pdf') pdfs.push({ file, pageCount: found.pageCount });
    else chosen.push({ file, type: found.type });
  }
  const problem = selectionProblem({ pdfs: pdfs.length, photos: chosen.length }, attached, accepts);
  if (problem) throw new Refused(problem);

  // Byte for byte, since it may be signed.
  const [pdf] = pdfs;
  if (pdf)
    return {
      ...(await put(pdf.file, nameForType(pdf.file.name, 'application/pdf'), 'application/pdf')),
      pageCount: pdf.pageCount,
    };

  const photos = accepts === 'image' ? [] : [...(attached?.photos ?? [])];
  const alone = photos.length + chosen.length === 1;
  for (const [index, { file, type }] of chosen.entries()) {
    workshop.onPage(index + 1, chosen.length);
    photos.push(await prepare(file, type, alone, workshop));
  }
  return compose({ photos, wantsOriginal: false }, workshop);
}

async function prepare(file: File, type: PhotoType, alone: boolean, { converter, put }: Workshop): Promise<Photo> {
  const prepared = await converter.preparePhoto(file, type);
  if (!prepared) throw new Refused('cut-off', file.name);
  const jpegName = nameForType(file.name, 'image/jpeg');
  // Twenty large originals are not worth storing for the chance that nineteen are removed again.
  const keepsOriginal =
    (type === 'image/jpeg' || type === 'image/png') &&
    (alone ? file.size <= MAX_FILE_SIZE : file.size < SMALL_PHOTO_SIZE);
  return {
    id: crypto.randomUUID(),
    name: file.name,
    chosenSize: file.size,
    page: await put(prepared.page, jpegName, 'image/jpeg'),
    thumbnail: await put(prepared.thumbnail, jpegName, 'image/jpeg'),
    original: keepsOriginal ? await put(file, nameForType(file.name, type), type) : null,
    hasLocation: prepared.hasLocation,
    quarterTurns: 0,
  };
}

export async function compose(arrangement: Arrangement, workshop: Workshop): Promise<Attachment> {
  return { ...(await fileFor(arrangement, workshop)), ...arrangement, pageCount: arrangement.photos.length };
}

async function fileFor(arrangement: Arrangement, { converter, accepts, put, read }: Workshop): Promise<StoredFile> {
  const { type, original } = resultOf(arrangement, accepts);
  const [first] = arrangement.photos;
  if (original) return original;
  if (!first) throw new Error('There is no photo to make a file of');
  if (type === 'image/jpeg') {
    const { page, quarterTurns } = first;
    return quarterTurns === 0 ? page : put(await converter.turnPage(await read(page), quarterTurns), page.name, type);
  }
  const pages = await Promise.all(
    arrangement.photos.map(async ({ page, quarterTurns }) => ({ jpeg: await read(page), quarterTurns })),
  );
  return put(await converter.joinPages(pages), nameForType(first.name, type), type);
}
