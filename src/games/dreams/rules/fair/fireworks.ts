import { toTicks, type Point } from '../../../../sim/game.ts';
import { between } from '../../../../sim/random.ts';
import { happened, type DreamEvent } from '../events.ts';
import { saveWin } from '../room/progress.ts';
import type { DreamState } from '../state.ts';
import { middleOf } from '../together/partners.ts';
import { FIREWORKS } from './tuning.ts';

/** The last bell of a room wins it, so that its door offers the first lamp again. */
export function celebrate(state: DreamState, at: Point, events: DreamEvent[]): void {
  const { fair, room } = state.level;
  fair.fireworks = toTicks(FIREWORKS.seconds);
  saveWin(state, room.sections.length - 1);
  happened(events, 'celebrated', at);
}

/** They go off over the players, left and right by turns, all the way to the door. */
export function letOffFireworks({ level, players, random }: DreamState, events: DreamEvent[]): void {
  const { fair } = level;
  if (fair.fireworks === 0) return;
  const count = --fair.fireworks / toTicks(FIREWORKS.gapSeconds);
  if (!Number.isInteger(count)) return;
  const { x, y } = middleOf(players.map(({ haven }) => haven));
  happened(events, 'fireworkBurst', {
    x: x + (count % 2 === 0 ? 1 : -1) * between(random, 0, FIREWORKS.across),
    y: y - between(random, FIREWORKS.lowest, FIREWORKS.highest),
  });
}
