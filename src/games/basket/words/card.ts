import files from 'virtual:words/basket/card';
import { catalogue } from '../../../shell/words/catalogue.ts';
import type english from './en.json';

/** The one section that the lobby and the page titles need, so that they download no more. */
export const CARD_WORDS = catalogue<Pick<typeof english, 'card'>>(files);
