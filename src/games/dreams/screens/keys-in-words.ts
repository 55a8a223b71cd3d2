import { KEY_ROOMS } from '../rooms/list.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** How many keys there are, for a sentence. */
export const KEYS_IN_WORDS = NUMBERS[KEY_ROOMS.length] ?? String(KEY_ROOMS.length);
