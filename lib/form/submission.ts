import * as z from 'zod/mini';
import { calendarDateSchema } from '../dates/calendar-date';

const text = z.nullable(z.string());

export const documentValuesSchema = z.object({
  categoryId: text,
  documentTypeId: text,
  number: text,
  issuedDate: z.nullable(calendarDateSchema),
  expiryDate: z.nullable(calendarDateSchema),
  issuerId: text,
  placeId: text,
});
export type DocumentValues = z.infer<typeof documentValuesSchema>;

/** What the server holds for the form: blank for a new document, or one version's values. */
export const formDataSchema = z.object({
  versionId: text,
  crewId: text,
  values: documentValuesSchema,
  confirmed: z.boolean(),
  isVoid: z.boolean(),
  names: z.object({ category: text, documentType: text, issuer: text, place: text }),
  status: text,
  verification: text,
});
export type ServerForm = z.infer<typeof formDataSchema>;

export const formModeSchema = z.enum(['create', 'edit', 'renew']);
export type FormMode = z.infer<typeof formModeSchema>;

export interface Submission {
  mode: FormMode;
  values: DocumentValues;
  forReview: boolean;
}
