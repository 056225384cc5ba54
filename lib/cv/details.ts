import * as z from 'zod/mini';

export const DETAIL_FIELDS = [
  'name',
  'rank',
  'availableFrom',
  'phone',
  'email',
  'address',
  'birthPlace',
  'birthDate',
  'nationality',
  'languages',
  'education',
] as const;
export type DetailField = (typeof DETAIL_FIELDS)[number];

/** As typed, dates too. A field that was never typed in is absent, and one that was cleared is empty. */
export const personalDetailsSchema = z.partialRecord(z.enum(DETAIL_FIELDS), z.string());
export type PersonalDetails = z.infer<typeof personalDetailsSchema>;
