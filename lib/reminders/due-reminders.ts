import * as z from 'zod/mini';
import type { Standing } from '../documents/standing';
import type { OutboxItem } from '../outbox/item';
import type { Policy } from '../settings/policy';

/** Days before expiry. 0 is the expiry day itself. */
export const STAGES = [180, 90, 30, 14, 7, 0] as const;

export const reminderChoicesSchema = z.object({
  /** Null until the user has chosen. */
  enabled: z.catch(z.nullable(z.boolean()), null),
  stagesOff: z.catch(z.array(z.number()), []),
  reviews: z.catch(z.boolean(), true),
  unsentWork: z.catch(z.boolean(), true),
  muted: z.catch(z.array(z.string()), []),
});
export type ReminderChoices = z.infer<typeof reminderChoicesSchema>;

/** The user's own choice, or else the policy's default. Nothing is shown without the browser's permission as well. */
export function wantsReminders({ enabled }: ReminderChoices, { settings }: Policy): boolean {
  return enabled ?? settings.remindersByDefault ?? false;
}

/** What has been dealt with. It records stages and not times, so no restart or change of zone repeats one. */
export const reminderLogSchema = z.object({
  stages: z.record(z.string(), z.object({ expiryDate: z.string(), stage: z.number() })),
  reviews: z.record(z.string(), z.string()),
  attention: z.array(z.string()),
});
export type ReminderLog = z.infer<typeof reminderLogSchema>;

export type Reminder =
  | { kind: 'expiry'; document: Standing; daysLeft: number }
  | { kind: 'verified' | 'rejected'; document: Standing }
  | { kind: 'attention' };

export function dueReminders(
  documents: Standing[],
  items: OutboxItem[],
  choices: ReminderChoices,
  before: ReminderLog,
): { reminders: Reminder[]; log: ReminderLog } {
  const attention = items
    .filter(({ state }) => state.step === 'attention')
    .map(({ id, queuedAt }) => `${id}:${queuedAt}`);
  const log: ReminderLog = { stages: { ...before.stages }, reviews: { ...before.reviews }, attention };
  const reminders: Reminder[] = [];
  if (choices.unsentWork && attention.some((key) => !before.attention.includes(key)))
    reminders.push({ kind: 'attention' });

  for (const document of documents) {
    const { id, latest, inForce, daysLeft } = document;
    const heard = !choices.muted.includes(id);

    const outcome = latest?.verification;
    log.reviews[id] = `${latest?.id}:${outcome}`;
    const reviewed = id in before.reviews && before.reviews[id] !== log.reviews[id];
    if (heard && choices.reviews && reviewed && (outcome === 'verified' || outcome === 'rejected')) {
      reminders.push({ kind: outcome, document });
    }

    const expiryDate = inForce?.expiryDate;
    if (!expiryDate || daysLeft === null) continue;
    const last = before.stages[id];
    // A renewal starts the stages again, and so does a date that the office corrects.
    const passed = last?.expiryDate === expiryDate ? last.stage : Infinity;
    const reached = STAGES.filter((stage) => daysLeft <= stage && stage < passed);
    if (reached.length > 0) log.stages[id] = { expiryDate, stage: Math.min(...reached) };
    if (heard && reached.some((stage) => !choices.stagesOff.includes(stage))) {
      reminders.push({ kind: 'expiry', document, daysLeft });
    }
  }
  return { reminders, log };
}
