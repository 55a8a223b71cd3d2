import type { Effect } from '../../../runtime/audio/effect.ts';
import type { Land } from '../lands.ts';
import type { BasketEvent } from '../rules/events.ts';
import {
  ALL_TOGETHER,
  BOING,
  BONK,
  HELLO,
  HERE_IT_COMES,
  LOOK_OUT,
  POWER_DOWN,
  SHIMMER,
  tickSound,
  WAH_WAH,
  WOOZY,
} from './effects.ts';
import { catchSound, milestoneSound } from './streak.ts';

export { FANFARE, START } from './effects.ts';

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
    case 'dizzied':
      return WOOZY;
    case 'bumped':
      return HELLO;
    case 'giantAhead':
      return HERE_IT_COMES;
    case 'giantCaught':
      return ALL_TOGETHER;
    default:
      // A missed treat costs nothing, so it should not sound like a mistake. A picnic's sounds are in picnic.ts.
      return null;
  }
}
