// Work that exists nowhere else. It outlasts a session, and only a log out removes it.
import * as z from 'zod/mini';
import { personalCollection, personalItem } from '../session/personal-item';
import { outboxItemSchema } from './item';

export const outbox = personalCollection('login', 'outbox', { schema: outboxItemSchema });

/** Whoever's it is, and whether or not it can be read. */
export function isUnsentWorkKey(key: string): boolean {
  return /^person:[^:]+:login:(form|outbox):/.test(key);
}

/** What has arrived lately, newest first. Another window may still be showing one of these forms. */
export const deliveredItem = personalItem('login', 'delivered', {
  schema: z.array(z.object({ id: z.string(), forReview: z.boolean() })),
  fallback: [],
});
