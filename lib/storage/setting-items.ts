import * as z from 'zod/mini';
import { RENEWAL_WINDOWS } from '../documents/renewal-window';
import { LANGUAGES, languageFor, loadTexts, type Texts } from '../texts/catalogue';
import { deviceItem } from './places';
import type { Readable } from './stored-item';

/** Null follows the browser. */
export const languageItem = deviceItem('device:language', { schema: z.nullable(z.enum(LANGUAGES)), fallback: null });

export const renewalWindowItem = deviceItem('device:renewal-window', {
  schema: z.literal(RENEWAL_WINDOWS),
  fallback: RENEWAL_WINDOWS[0],
});

/** The catalogue of the language in use. */
export const textsItem: Readable<Texts> = {
  key: 'device:',
  read: async () => loadTexts((await languageItem.read()) ?? languageFor(navigator.languages)),
};
