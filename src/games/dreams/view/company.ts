import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { Point } from '../../../sim/game.ts';
import type { DreamEvent } from '../rules/events.ts';
import type { Moment, SheepMoment } from './moment.ts';

/** What a view shows besides its own state, such as a ghost. The rules never hear of it. */
export interface Company {
  /** After each tick. */
  update?: (events: readonly DreamEvent[]) => void;
  /** What the camera looks towards while the players stand and watch. */
  focus?: () => Point | undefined;
  /** In front of the room, and behind all who are really in it. */
  draw?: (painter: Painter, moment: Moment, blend: number) => void;
  /** In front of them. */
  drawOver?: (painter: Painter, moment: Moment, blend: number) => void;
  /** In place of the players' own look. */
  drawSheep?: (painter: Painter, moment: SheepMoment) => void;
}
