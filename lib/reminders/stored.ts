import { personalItem } from '../session/personal-item';
import { reminderChoicesSchema, reminderLogSchema } from './due-reminders';

export const reminderChoicesItem = personalItem('lasting', 'reminder-choices', {
  schema: reminderChoicesSchema,
  fallback: reminderChoicesSchema.parse({}),
  backup: { part: 'preferences' },
});

export const reminderLogItem = personalItem('lasting', 'reminder-log', {
  schema: reminderLogSchema,
  fallback: { stages: {}, reviews: {}, attention: [] },
  backup: false,
});
