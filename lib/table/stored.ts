import * as z from 'zod/mini';
import { personalItem } from '../session/personal-item';

export const PAGE_SIZES = [10, 20, 30, 40, 50] as const;

const tablePreferencesSchema = z.object({
  hidden: z.catch(z.array(z.string()), []),
  pageSize: z.catch(z.literal(PAGE_SIZES), 10),
  order: z.catch(z.array(z.string()), []),
  /** By row, how it stood when it was placed. */
  placedAs: z.catch(z.optional(z.record(z.string(), z.string())), undefined),
});
export type TablePreferences = z.infer<typeof tablePreferencesSchema>;

export const DEFAULT_PREFERENCES = tablePreferencesSchema.parse({});

const tableFormat = {
  schema: tablePreferencesSchema,
  fallback: DEFAULT_PREFERENCES,
  backup: { part: 'preferences' },
} as const;
export const tablePreferenceItems = {
  documents: personalItem('lasting', 'table:documents', tableFormat),
  history: personalItem('lasting', 'table:history', tableFormat),
};
export type TableName = keyof typeof tablePreferenceItems;
