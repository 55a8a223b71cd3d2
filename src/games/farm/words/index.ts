import files from 'virtual:words/farm';
import { catalogue, type Words } from '../../../shell/words/catalogue.ts';
import { useWords } from '../../../shell/words/use-words.ts';
import type english from './en.json';

type Messages = Omit<typeof english, 'home'>;

export type FarmWords = Words<Messages>;

export const FARM_WORDS = catalogue<Messages>(files);

export const useFarmWords = () => useWords(FARM_WORDS);
