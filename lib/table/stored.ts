import * as z from 'zod/mini';
import { type PersonalItem, personalItem } from '../session/personal-item';
import type { Owner } from '../session/session';

export const PAGE_SIZES = [10, 20, 30, 40, 50] as const;

const tablePreferencesSchema = z.object({
  hidden: z.catch(z.array(z.string()), []),
  pageSize: z.catch(z.literal(PAGE_SIZES), 10),
  order: z.catch(z.array(z.string()), []),
});
export type TablePreferences = z.infer<typeof tablePreferencesSchema>;

export type TableName = 'documents' | 'history';

const tableFormat = { schema: tablePreferencesSchema, fallback: tablePreferencesSchema.parse({}) };
const tableItems = {
  documents: personalItem('lasting', 'table:documents', tableFormat),
  history: personalItem('lasting', 'table:history', tableFormat),
};

export function tablePreferencesItem(table: TableName, owner: Owner): PersonalItem<TablePreferences> {
  return tableItems[table](owner);
}
