import files from 'virtual:words/site';
import { catalogue, type Words } from '../../shell/words/catalogue.ts';
import { useWords } from '../../shell/words/use-words.ts';
import type english from './en.json';

export type SiteWords = Words<typeof english>;

export const SITE_WORDS = catalogue<typeof english>(files);

export const useSiteWords = () => useWords(SITE_WORDS);
