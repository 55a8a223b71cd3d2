import type { Pair } from './flowers.ts';
import type { Decoration, Good } from './goods.ts';
import type { Counts } from './home.ts';

/** How long a cross takes to open, counted only while she is there to see it. */
export const BUD_SECONDS = 20;
/** Animals come one at a time, this long after what they like, so that each arrival is noticed. */
export const ARRIVAL_SECONDS = 4;

/** She can have several of these, for a path or a row of lights. Of anything else, one. */
export const MOST_OF: Counts<Good> = { stones: 8, pinwheel: 3, toadstools: 3, lantern: 4, bunting: 2 };

/** The stall shows at least this many new things, and always this many beyond her purse. */
export const LEAST_ON_SHOW = 4;
export const TO_SAVE_FOR = 2;

/** The first surprise of all, which is enough for a cross and an animal. */
export const WELCOME: Pair = ['daisy', 'tulip'];
/** The small things that a later one may hold. */
export const PRESENTS: readonly Decoration[] = ['stones', 'pinwheel', 'toadstools'];
