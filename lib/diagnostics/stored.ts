import * as z from 'zod/mini';
import { failureSchema } from '../failure/failure';
import { transientItem } from '../storage/places';

/** Kinds and statuses only: a server's message can name a person or a document. */
export const recentFailuresItem = transientItem(
  'diagnostics:failures',
  z.array(z.extend(z.pick(failureSchema, { kind: true, status: true }), { at: z.number() })),
);
