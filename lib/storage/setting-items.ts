import * as z from 'zod/mini';
import { RENEWAL_WINDOWS } from '../documents/renewal-window';
import { LANGUAGES, languageFor, loadTexts, type Texts } from '../texts/catalogue';
import { deviceItem } from './places';
import { policyItem, underPolicy } from './policy-item';
import type { Readable } from './stored-item';

/** Null follows the browser. */
export const languageItem = underPolicy(
  deviceItem('device:language', { schema: z.nullable(z.enum(LANGUAGES)), fallback: null }),
  ({ language }) => language,
);

export const renewalWindowItem = underPolicy(
  deviceItem('device:renewal-window', { schema: z.literal(RENEWAL_WINDOWS), fallback: RENEWAL_WINDOWS[0] }),
  ({ renewalWindowDays }) => renewalWindowDays,
);

/** The catalogue of the language in use. */
export const textsItem: Readable<Texts> = {
  key: 'texts',
  dependsOn: [languageItem.key, policyItem.key],
  read: async () => loadTexts((await languageItem.read()) ?? languageFor(navigator.languages)),
};
