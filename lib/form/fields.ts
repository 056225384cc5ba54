import * as z from 'zod/mini';

/** The document form's fields, in the order shown. */
export const FIELD_NAMES = [
  'categoryId',
  'documentTypeId',
  'number',
  'issuedDate',
  'expiryDate',
  'issuerId',
  'placeId',
  'file',
  'confirmed',
] as const;
export type FieldName = (typeof FIELD_NAMES)[number];

export const fieldErrorsSchema = z.partialRecord(z.enum(FIELD_NAMES), z.string());
export type FieldErrors = z.infer<typeof fieldErrorsSchema>;
