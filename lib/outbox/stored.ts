import * as z from 'zod/mini';
import { formFromV1 } from '../form/saved-form-v1';
import { personalCollection, personalItem } from '../session/personal-item';
import { deliverySchema } from './delivery';
import { filesOfItem, outboxItemSchema } from './item';

const itemFromV1 = z.looseObject({ work: z.looseObject({ form: z.optional(formFromV1) }) });

/** Work that exists nowhere else, so it outlasts a session and only a log out removes it. */
export const outbox = personalCollection('login', 'outbox', {
  schema: outboxItemSchema,
  files: filesOfItem,
  migrations: [(item) => itemFromV1.parse(item)],
  backup: { part: 'outbox', content: ({ work }) => work },
});

/** What has arrived lately, newest first. Another window may still be showing one of these forms. */
export const deliveredItem = personalItem('login', 'delivered', {
  schema: z.array(deliverySchema),
  fallback: [],
  backup: false,
});

/** The ids of the work that a backup holds. Another computer may send it, whatever is done with it here. */
export const backedUpWorkItem = personalItem('login', 'backed-up-work', {
  schema: z.array(z.string()),
  fallback: [],
  backup: false,
});
