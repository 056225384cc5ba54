import * as z from 'zod/mini';

/** One entry of a pick list. */
export const choiceSchema = z.object({ id: z.string(), name: z.string() });
export type Choice = z.infer<typeof choiceSchema>;

/** A kind of document in the employer's catalogue. It decides which fields the form has. */
export const documentTypeSchema = z.extend(choiceSchema, {
  categoryId: z.nullable(z.string()),
  accepts: z.enum(['pdf', 'image', 'any']),
  hasNumber: z.boolean(),
  hasIssuedDate: z.boolean(),
  expires: z.boolean(),
  hasIssuer: z.boolean(),
  hasPlace: z.boolean(),
});
export type DocumentType = z.infer<typeof documentTypeSchema>;
export type Accepts = DocumentType['accepts'];

export const PICK_LISTS = ['categories', 'documentTypes', 'issuers', 'places'] as const;
export type PickListName = (typeof PICK_LISTS)[number];

export interface PickList<T> {
  /** The last complete list, which stays in use while a newer one arrives page by page. */
  complete: { items: T[]; fetchedAt: number } | null;
  arriving: { items: T[]; nextPage: number } | null;
}

export function pickListSchema<T>(item: z.ZodMiniType<T>): z.ZodMiniType<PickList<T>> {
  return z.object({
    complete: z.nullable(z.object({ items: z.array(item), fetchedAt: z.number() })),
    arriving: z.nullable(z.object({ items: z.array(item), nextPage: z.number() })),
  });
}

/** Null until at least one page has arrived. */
export function usableChoices<T>(list: PickList<T> | undefined): T[] | null {
  return list?.complete?.items ?? list?.arriving?.items ?? null;
}
