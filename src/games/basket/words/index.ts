import files from 'virtual:words/basket';
import { catalogue, type Words } from '../../../shell/words/catalogue.ts';
import { useWords } from '../../../shell/words/use-words.ts';
import type english from './en.json';

export type BasketWords = Words<typeof english>;

/** The names in one section, for content that has to have its words there. */
export type Named<Section extends keyof typeof english> = string & keyof (typeof english)[Section];

export const BASKET_WORDS = catalogue<typeof english>(files);

export const useBasketWords = () => useWords(BASKET_WORDS);
