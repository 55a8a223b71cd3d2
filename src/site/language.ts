import { languageOf, type Language } from '../shell/words/languages.ts';
import { isEmbedded } from './embedded.ts';

export const languageInAddress = () => languageOf(new URLSearchParams(location.search).get('lang'));

/** The site's language, given what somebody has chosen, if anything. In another page's frame, that page chooses. */
export function siteLanguage(chosen: unknown): Language {
  if (isEmbedded()) return languageInAddress() ?? 'en';
  return languageOf(chosen) ?? navigator.languages.map(languageOf).find(Boolean) ?? 'en';
}
