// The part of the catalogue that is loaded only when voyages are imported.
import { voyageImport as en } from './en/voyage-import';
import { voyageImport as id } from './id/voyage-import';
import type { Language } from './languages';

export type VoyageImportTexts = typeof en;

export const VOYAGE_IMPORT_TEXTS: Record<Language, VoyageImportTexts> = { en, id };
