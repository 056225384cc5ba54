/** The document form's fields, in the order that messages name them. */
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

export type FieldErrors = Partial<Record<FieldName, string>>;
