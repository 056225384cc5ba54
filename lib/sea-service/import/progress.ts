// An import that is under way, kept so that closing the panel does not lose it.
import * as z from 'zod/mini';
import { draftItem } from '../../session/personal-item';
import { typedVoyageSchema } from '../drafts';
import { COLUMN_KINDS } from './headings';

const rows = z.array(z.object({ number: z.number(), cells: z.array(z.string()) }));
const columns = z.array(z.object({ heading: z.string(), holds: z.nullable(z.enum(COLUMN_KINDS)) }));
const answer = z.object({ texts: z.optional(typedVoyageSchema), isUnticked: z.optional(z.boolean()) });

const progressSchema = z.object({
  step: z.enum(['source', 'columns', 'review']),
  /** What is in the box. */
  text: z.string(),
  source: z.nullable(z.object({ columns, rows, score: z.number(), leftOut: rows, others: z.array(z.string()) })),
  answers: z.record(z.string(), answer),
});
export type ImportProgress = z.infer<typeof progressSchema>;
export const importProgressItem = draftItem('voyage-import-draft', progressSchema);

export const NEW_IMPORT: ImportProgress = { step: 'source', text: '', source: null, answers: {} };

export function hasBegun({ text, source }: ImportProgress): boolean {
  return text !== '' || source !== null;
}
