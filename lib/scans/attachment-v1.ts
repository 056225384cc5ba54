// Version 1 had photos or one whole PDF, where there is now one list of pages.
import * as z from 'zod/mini';
import { storedFileSchema } from '../files/stored-file';
import type { Attachment } from './attachment';
import { type Photo, pagesOfPdf } from './page';

const photoSchema = z.object({
  id: z.string(),
  name: z.string(),
  chosenSize: z.number(),
  page: storedFileSchema,
  thumbnail: storedFileSchema,
  original: z.nullable(storedFileSchema),
  hasLocation: z.boolean(),
  quarterTurns: z.number(),
});

const attachmentSchema = z.extend(storedFileSchema, {
  pageCount: z.optional(z.number()),
  photos: z.optional(z.array(photoSchema)),
  wantsOriginal: z.optional(z.boolean()),
});

function photoFrom({ page, original, ...same }: z.infer<typeof photoSchema>): Photo {
  const source = original ?? page;
  return { ...same, kind: 'photo', source, isAsChosen: original !== null, corners: null, found: null, picture: page };
}

export function attachmentFromV1(stored: unknown): Attachment | null {
  if (stored === null) return null;
  const { pageCount = 0, photos, wantsOriginal = false, ...file } = attachmentSchema.parse(stored);
  // Whether it is signed was not noted, so the user is asked before any change.
  return { ...file, pages: photos?.map(photoFrom) ?? pagesOfPdf(file, file.name, pageCount, true), wantsOriginal };
}
