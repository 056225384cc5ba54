import type { Readable } from '../storage/stored-item';
import { loadTexts, type Texts } from '../texts/catalogue';
import { languageInUse, languageItem } from './stored';

/** The catalogue of the language in use. */
export const textsItem: Readable<Texts> = {
  key: 'texts',
  watch: languageItem.watch,
  read: async () => loadTexts(await languageInUse()),
};
