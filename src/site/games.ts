import { BASKET } from '../games/basket/game.ts';
import { DREAMS } from '../games/dreams/game.ts';
import { FARM } from '../games/farm/game.ts';

/** In the lobby's order. The site's routes, cards, HTML and progress file all follow from this. */
export const GAMES = [BASKET, FARM, DREAMS];
