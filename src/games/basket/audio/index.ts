import type { Effect } from '../../../runtime/audio/effect.ts';
import type { Tune } from '../../../runtime/audio/tune.ts';
import type { Land } from '../lands.ts';
import type { BasketEvent } from '../rules/events.ts';
import { BOING, BONK, LOOK_OUT, POWER_DOWN, SHIMMER, tickSound, WAH_WAH } from './effects.ts';
import { catchSound, milestoneSound } from './streak.ts';
import { ANIMAL_TUNE } from './tunes/animal.ts';
import { FUNKY_TUNE } from './tunes/funky.ts';
import { MENU_TUNE } from './tunes/menu.ts';
import { UNICORN_TUNE } from './tunes/unicorn.ts';
import { WITCH_TUNE } from './tunes/witch.ts';

export { FANFARE, START } from './effects.ts';

export const TUNES: Record<Land | 'menu', Tune> = {
  menu: MENU_TUNE,
  unicorn: UNICORN_TUNE,
  animal: ANIMAL_TUNE,
  funky: FUNKY_TUNE,
  witch: WITCH_TUNE,
};

export function soundFor(event: BasketEvent, land: Land): Effect | null {
  switch (event.type) {
    case 'treatCaught':
      return catchSound(event.streak, land);
    case 'streakMilestone':
      return milestoneSound(event.streak, land);
    case 'poisonCaught':
      return BONK;
    case 'poisonBounced':
      return BOING;
    case 'powerCaught':
      return SHIMMER;
    case 'immunityEnding':
      return tickSound(event.secondsLeft);
    case 'immunityEnded':
      return POWER_DOWN;
    case 'wallAhead':
      return LOOK_OUT;
    case 'gameOver':
      return WAH_WAH;
    case 'landed':
      // A missed treat costs nothing, so it should not sound like a mistake.
      return null;
  }
}
