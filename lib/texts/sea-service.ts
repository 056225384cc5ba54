// The part of the catalogue that loads with the sea service, and never with the dashboard.
import { seaService as en } from './en/sea-service';
import { seaService as id } from './id/sea-service';
import type { Language } from './languages';

export type SeaServiceTexts = typeof en;

export const SEA_SERVICE_TEXTS: Record<Language, SeaServiceTexts> = { en, id };
