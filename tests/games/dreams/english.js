import { DREAMS_WORDS } from '../../../src/games/dreams/words/index.ts';

export const english = await DREAMS_WORDS.load('en');

/** As a run takes them. */
export const words = () => english;
