import files from 'virtual:words/dreams/maker';
import { catalogue, type Words } from '../../../shell/words/catalogue.ts';
import { useWords } from '../../../shell/words/use-words.ts';
import type english from './en.json';

type MakerSection = Pick<typeof english, 'maker'>;

export type MakerWords = Words<MakerSection>;

/** The Dream Maker is a later download, and so are its words. */
export const MAKER_WORDS = catalogue<MakerSection>(files);

export const useMakerWords = () => useWords(MAKER_WORDS);
