import * as z from 'zod/mini';
import { planSchema } from '../readiness/contract';
import { reminderChoicesSchema, reminderLogSchema } from '../reminders';
import type { Owner } from '../session';
import { type PersonalItem, personalItem } from './personal-item';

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

export const planItem = personalItem('lasting', 'plan', { schema: planSchema, fallback: planSchema.parse({}) });

export const reminderChoicesItem = personalItem('lasting', 'reminder-choices', {
  schema: reminderChoicesSchema,
  fallback: reminderChoicesSchema.parse({}),
});

export const reminderLogItem = personalItem('lasting', 'reminder-log', {
  schema: reminderLogSchema,
  fallback: { stages: {}, reviews: {}, attention: [] },
});
