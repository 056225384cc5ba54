export const LANGUAGES = ['en', 'id'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own language, for someone who cannot read the current one. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', id: 'Bahasa Indonesia' };

/** The first of the browser's languages that we have. */
export function languageFor(preferred: readonly string[]): Language {
  const [found = 'en'] = preferred.flatMap((tag) => LANGUAGES.filter((language) => language === tag.split('-')[0]));
  return found;
}
