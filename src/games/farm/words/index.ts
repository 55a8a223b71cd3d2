import files from 'virtual:words/farm';
import { catalogue, type Words } from '../../../shell/words/catalogue.ts';
import { useWords } from '../../../shell/words/use-words.ts';
import type english from './en.json';

export type FarmWords = Words<typeof english>;

export const FARM_WORDS = catalogue<typeof english>(files);

export const useFarmWords = () => useWords(FARM_WORDS);
