import { HOME_WORDS } from '../../../src/games/farm/words/home.ts';
import { FARM_WORDS } from '../../../src/games/farm/words/index.ts';

export async function wordingIn(language) {
  return { t: await HOME_WORDS.load(language), farm: await FARM_WORDS.load(language) };
}

export const english = await wordingIn('en');
