import { TICKS_PER_SECOND } from '../../../../sim/game.ts';
import type { Plan } from './plan.ts';
import type { AdventureState } from './state.ts';

export type StopHud = ReturnType<typeof hud>;

export function hud({ script, level }: Plan, state: AdventureState) {
  const { count, stars, spell, lacking } = state.progress;
  return {
    count,
    stars,
    spell,
    lacking,
    /** Real seconds, as are the next two. */
    secondsLeft: Math.max(Math.ceil((script.seconds - state.clock) / level.pace), 0),
    seconds: Math.floor(state.ticks / TICKS_PER_SECOND),
    immunity: Math.ceil(state.timers.immunity / TICKS_PER_SECOND),
    lives: state.lives,
    treats: state.treats,
    /** By seat. */
    shares: state.baskets.map((basket) => basket.treats),
    isSteered: state.isSteered,
    isOver: state.isOver,
  };
}
