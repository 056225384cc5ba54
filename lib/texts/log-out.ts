// The part of the catalogue that is loaded with the Log out dialog.
import { logOut as en } from './en/log-out';
import { logOut as id } from './id/log-out';
import type { Language } from './languages';

export type LogOutTexts = typeof en;

export const LOG_OUT_TEXTS: Record<Language, LogOutTexts> = { en, id };
