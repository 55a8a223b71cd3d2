import files from 'virtual:words/farm/home';
import { catalogue, type Words } from '../../../shell/words/catalogue.ts';
import { useWords } from '../../../shell/words/use-words.ts';
import type english from './en.json';

type HomeSection = Pick<typeof english, 'home'>;

export type HomeWords = Words<HomeSection>;

/** Home is a later download, and so are its words. */
export const HOME_WORDS = catalogue<HomeSection>(files);

export const useHomeWords = () => useWords(HOME_WORDS);
