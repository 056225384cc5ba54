import * as z from 'zod/mini';
import { deviceItem, signInItem, transientItem } from '../storage/places';
import { codeRequestSchema, sessionSchema } from './session';

export const sessionItem = signInItem('auth:user', sessionSchema);

/** Why the last session ended, when the user did not end it. */
export const sessionEndItem = deviceItem('auth:ended', {
  schema: z.nullable(z.enum(['expired', 'idle'])),
  fallback: null,
});

export const codeRequestItem = transientItem('auth:code-request', codeRequestSchema);
