import files from 'virtual:words/basket/card';
import { catalogue, type Words } from '../../../shell/words/catalogue.ts';
import type english from './en.json';

export type CardWords = Words<Pick<typeof english, 'card'>>;

/** The one section that the lobby and the page titles need, so that they download no more. */
export const CARD_WORDS = catalogue<Pick<typeof english, 'card'>>(files);
