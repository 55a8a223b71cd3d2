/** Each by its own name for itself. Every `words` folder has a catalogue for each. */
export const LANGUAGE_NAMES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  pt: 'Português',
  id: 'Bahasa Indonesia',
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The language of a tag such as `pt-BR`, if the arcade speaks it. */
export function languageOf(tag: unknown): Language | undefined {
  const [first] = String(tag).toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === first);
}
