import files from 'virtual:words/dreams';
import { catalogue, type Words } from '../../../shell/words/catalogue.ts';
import { useWords } from '../../../shell/words/use-words.ts';
import type english from './en.json';

export type DreamsWords = Words<typeof english>;

export const DREAMS_WORDS = catalogue<typeof english>(files);

export const useDreamsWords = () => useWords(DREAMS_WORDS);
