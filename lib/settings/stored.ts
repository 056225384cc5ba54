import * as z from 'zod/mini';
import { deviceItem } from '../storage/places';
import { LANGUAGES, type Language, languageFor } from '../texts/languages';
import { builtInEndpoint, endpointSchema } from './endpoint';
import { emailSchema, whatsAppSchema } from './office-contact';
import { underPolicy } from './policy-item';
import { RENEWAL_WINDOWS } from './renewal-window';

export const DEFAULT_ENDPOINT = builtInEndpoint(import.meta.env.WXT_API_ENDPOINT);

export const endpointItem = underPolicy(
  deviceItem('api:endpoint', { schema: endpointSchema, fallback: DEFAULT_ENDPOINT, backup: false }),
  ({ endpoint }) => endpoint,
);

/** Once someone has said so, the box starts ticked for the next person. */
export const sharedComputerItem = underPolicy(
  deviceItem('device:shared', { schema: z.boolean(), fallback: false, backup: false }),
  ({ sharedComputer }) => sharedComputer,
);

/** Null follows the browser. */
export const languageItem = underPolicy(
  deviceItem('device:language', {
    schema: z.nullable(z.enum(LANGUAGES)),
    fallback: null,
    backup: { part: 'preferences' },
  }),
  ({ language }) => language,
);

export const renewalWindowItem = underPolicy(
  deviceItem('device:renewal-window', {
    schema: z.literal(RENEWAL_WINDOWS),
    fallback: RENEWAL_WINDOWS[0],
    backup: { part: 'preferences' },
  }),
  ({ renewalWindowDays }) => renewalWindowDays,
);

export const officeEmailItem = underPolicy(
  deviceItem('device:office-email', {
    schema: z.nullable(emailSchema),
    fallback: null,
    backup: { part: 'preferences' },
  }),
  ({ officeEmail }) => officeEmail,
);

export const officeWhatsAppItem = underPolicy(
  deviceItem('device:office-whatsapp', {
    schema: z.nullable(whatsAppSchema),
    fallback: null,
    backup: { part: 'preferences' },
  }),
  ({ officeWhatsApp }) => officeWhatsApp,
);

export async function languageInUse(): Promise<Language> {
  return (await languageItem.read()) ?? languageFor(navigator.languages);
}
