import * as z from 'zod/mini';
import { signInItem, transientItem } from '../storage/places';
import { codeRequestSchema, sessionSchema } from './session';

export const sessionItem = signInItem('auth:user', sessionSchema);

/** Why the last session ended, when it was not by a log out. A shared computer forgets this with the rest. */
export const sessionEndItem = signInItem('auth:ended', z.enum(['expired', 'idle', 'endpoint-changed']));

export const codeRequestItem = transientItem('auth:code-request', codeRequestSchema);
