import files from 'virtual:words/dreams/maker';
import { catalogue, type Words } from '../../../shell/words/catalogue.ts';
import { useWords } from '../../../shell/words/use-words.ts';
import type english from './en.json';

type MakerSection = Pick<typeof english, 'maker'>;

/** The ids under one heading, such as the names of all the pieces. */
export type MakerIds<Heading extends keyof MakerSection['maker']> = keyof MakerSection['maker'][Heading];

/** The whole key of any message under these headings. */
export type MessageUnder<Heading extends keyof MakerSection['maker']> = Heading extends string
  ? `maker.${Heading}.${MakerIds<Heading> & string}`
  : never;

export type MakerWords = Words<MakerSection>;

/** The Dream Maker is a later download, and so are its words. */
export const MAKER_WORDS = catalogue<MakerSection>(files);

export const useMakerWords = () => useWords(MAKER_WORDS);
