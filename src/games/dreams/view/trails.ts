import { TICK_SECONDS, type Point } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import { lerp } from '../../../sim/math.ts';
import type { Player } from '../rules/state.ts';
import { CLOUDS } from '../rules/tuning.ts';

/** The little clouds that follow each player about. */
export function createTrails() {
  const trails: Point[][] = [];
  const of = ({ seat, x, y }: Player) => (trails[seat] ??= times(CLOUDS, () => ({ x, y })));

  return {
    of,
    /** Each trails the one before it. */
    follow(player: Player, isCut: boolean): void {
      let leader: Point = { x: player.x - player.facing * 14, y: player.y - 66 };
      for (const follower of of(player)) {
        const pull = isCut ? 1 : 10 * TICK_SECONDS;
        follower.x = lerp(follower.x, leader.x - player.facing * 33, pull);
        follower.y = lerp(follower.y, leader.y + 5, pull);
        leader = follower;
      }
    },
  };
}
