import * as z from 'zod/mini';
import { crewIdSchema } from '@/lib/session/session';
import { signInItem } from '@/lib/storage/places';

const credentialsSchema = z.object({
  sessionId: z.string(),
  token: z.string(),
  /** The only place that the token may be sent to. */
  endpoint: z.string(),
  signedInWith: crewIdSchema,
});
export type Credentials = z.infer<typeof credentialsSchema>;

export const tokenItem = signInItem('auth:token', credentialsSchema);
