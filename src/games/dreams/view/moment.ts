import type { Box } from '../../../sim/box.ts';
import type { Point } from '../../../sim/game.ts';
import { sheepAt, type Sheep } from '../art/characters/sheep.ts';
import type { Happening } from '../rules/events.ts';
import type { Gate } from '../rules/room/room.ts';
import type { DreamState, Player } from '../rules/state.ts';

/** The instant that a frame shows, which lies between two ticks. */
export interface Moment {
  state: DreamState;
  /** The part of the room that is on screen. It can reach past the room's sides and top. */
  view: Box;
  /** How many units one CSS pixel covers, for what must not be drawn too small. */
  unitsPerPixel: number;
  /** Seconds on the view's clock, which runs on through freezes. */
  time: number;
  /** `level.ticks`, between ticks. */
  levelTicks: number;
  isMotionReduced: boolean;
  /** Where to draw something of the state's that moves: P.J., a cloud, a nightmare, a shot, a paw. */
  placeOf: (thing: Point) => Point;
  /**
   * Seconds since this last happened, within two tiles of `near` and not to another than `seat`, if those are given.
   * A large number if never.
   */
  since: (happening: Happening | 'landed' | 'roomEntered', near?: Point, seat?: number) => number;
  sinceGateMoved: (gate: Gate, section: number) => number;
}

/** The same instant for one player, whose `since` overlooks what befell the other. */
export interface SheepMoment extends Moment {
  player: Player;
  sheep: Sheep;
}

export function momentFor(moment: Moment, player: Player, sheep = sheepAt(player.seat)): SheepMoment {
  // A key is everybody's.
  const since: Moment['since'] = (type, near) =>
    moment.since(type, near, type === 'keyFound' ? undefined : player.seat);
  return { ...moment, player, sheep, since };
}

/** Whether a box comes within `reach` of the view. */
export function isNear({ view }: Moment, box: Box, reach: number): boolean {
  return (
    box.right > view.left - reach &&
    box.left < view.right + reach &&
    box.bottom > view.top - reach &&
    box.top < view.bottom + reach
  );
}
