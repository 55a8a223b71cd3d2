import { BASKET_WORDS } from '../../../src/games/basket/words/index.ts';

export const english = await BASKET_WORDS.load('en');

/** As a run takes them. */
export const words = () => english;
