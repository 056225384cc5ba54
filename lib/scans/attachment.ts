import * as z from 'zod/mini';
import { type FileType, type StoredFile, storedFileSchema } from '../files/stored-file';
import type { Accepts } from '../pick-lists/pick-list';

export const MAX_PAGES = 20;
export const MAX_PHOTO_SIZE = 40 * 1024 * 1024;
export const MAX_PHOTO_PIXELS = 120_000_000;
/** Below this a JPEG or PNG is not worth shrinking. */
export const SMALL_PHOTO_SIZE = 1024 * 1024;

const photoSchema = z.object({
  id: z.string(),
  name: z.string(),
  chosenSize: z.number(),
  /** Upright, shrunk and without metadata. */
  page: storedFileSchema,
  thumbnail: storedFileSchema,
  /** Kept only where it could be sent as it is. */
  original: z.nullable(storedFileSchema),
  hasLocation: z.boolean(),
  /** Clockwise, as the user turned it. */
  quarterTurns: z.number(),
});
export type Photo = z.infer<typeof photoSchema>;

/** The file that will be sent and, if it was made from photos, what it takes to make it again. */
export const attachmentSchema = z.extend(storedFileSchema, {
  pageCount: z.optional(z.number()),
  photos: z.optional(z.array(photoSchema)),
  wantsOriginal: z.optional(z.boolean()),
});
export type Attachment = z.infer<typeof attachmentSchema>;

export function filesOfAttachment(attachment: Attachment | null): StoredFile[] {
  if (!attachment) return [];
  const ofPhotos = attachment.photos?.flatMap(({ page, thumbnail, original }) => [page, thumbnail, original ?? []]);
  return [attachment, ...(ofPhotos ?? []).flat()];
}

export interface Arrangement {
  photos: Photo[];
  wantsOriginal: boolean;
}

/** The only photo's original, if the document takes it as it is. */
function usableOriginal([photo, ...others]: Photo[], accepts: Accepts): Photo['original'] {
  return photo && others.length === 0 && accepts !== 'pdf' && photo.quarterTurns === 0 ? photo.original : null;
}

function goesUnchanged({ chosenSize, hasLocation }: Photo): boolean {
  return chosenSize < SMALL_PHOTO_SIZE && !hasLocation;
}

export function offersOriginal(photos: Photo[], accepts: Accepts): boolean {
  return usableOriginal(photos, accepts) !== null && !photos.every(goesUnchanged);
}

/** What these photos are sent as: one's original, one JPEG, or a PDF. */
export function resultOf(
  { photos, wantsOriginal }: Arrangement,
  accepts: Accepts,
): { type: FileType; original: Photo['original'] } {
  const original = usableOriginal(photos, accepts);
  if (original && (wantsOriginal || photos.every(goesUnchanged))) return { type: original.type, original };
  return { type: photos.length > 1 || accepts === 'pdf' ? 'application/pdf' : 'image/jpeg', original: null };
}

export type SelectionProblem = 'several-pdfs' | 'pdf-with-photos' | 'one-photo-only' | 'too-many-pages' | 'wrong-type';

/** Whether newly chosen files can go together, and with what is attached already. A PDF replaces a PDF. */
export function selectionProblem(
  chosen: { pdfs: number; photos: number },
  attached: Attachment | null,
  accepts: Accepts,
): SelectionProblem | null {
  if (accepts === 'image') return chosen.pdfs > 0 ? 'wrong-type' : chosen.photos > 1 ? 'one-photo-only' : null;
  if (chosen.pdfs > 1) return 'several-pdfs';
  const photos = chosen.photos + (attached?.photos?.length ?? 0);
  const hasPdf = chosen.pdfs > 0 || (attached !== null && !attached.photos);
  if (hasPdf && photos > 0) return 'pdf-with-photos';
  return photos > MAX_PAGES ? 'too-many-pages' : null;
}
