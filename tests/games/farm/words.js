import { HOME_WORDS } from '../../../src/games/farm/words/home.ts';
import { FARM_WORDS } from '../../../src/games/farm/words/index.ts';

export const english = { t: await HOME_WORDS.load('en'), farm: await FARM_WORDS.load('en') };
