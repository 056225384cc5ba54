import * as z from 'zod/mini';
import { LANGUAGES } from '../texts/languages';
import { endpointSchema, parseEndpoint } from './endpoint';
import { emailSchema, whatsAppSchema } from './office-contact';
import { RENEWAL_WINDOWS } from './renewal-window';

const settingsSchema = z.partial(
  z.object({
    endpoint: endpointSchema,
    sharedComputer: z.boolean(),
    /** Less would sign out someone who is reading a certificate, and more would outlast a watch. */
    idleMinutes: z.int().check(z.minimum(5), z.maximum(240)),
    remindersByDefault: z.boolean(),
    renewalWindowDays: z.literal(RENEWAL_WINDOWS),
    language: z.enum(LANGUAGES),
    /** JSON, as text: the browser would drop a faulty part of an object, and nobody would be told. */
    requiredDocuments: z.string(),
    officeEmail: emailSchema,
    officeWhatsApp: whatsAppSchema,
  }),
);
export type PolicySettings = z.infer<typeof settingsSchema>;

export const policySchema = z.object({ settings: settingsSchema, invalidKeys: z.array(z.string()) });
export type Policy = z.infer<typeof policySchema>;

/** A bad value or an unknown key is left out and named. It does not cost the others. */
export function readPolicy(managed: Record<string, unknown>): Policy {
  const invalidKeys = Object.keys(managed).filter(
    (key) => !Object.hasOwn(settingsSchema.shape, key) || !settingsSchema.safeParse({ [key]: managed[key] }).success,
  );
  const settings = settingsSchema.parse(
    Object.fromEntries(Object.entries(managed).filter(([key]) => !invalidKeys.includes(key))),
  );
  const parsed = parseEndpoint(settings.endpoint ?? '');
  return { settings: 'endpoint' in parsed ? { ...settings, endpoint: parsed.endpoint } : settings, invalidKeys };
}
