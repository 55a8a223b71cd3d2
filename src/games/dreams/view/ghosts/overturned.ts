import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { mirroredBox } from '../../rules/clocks/mirror.ts';
import { TILE } from '../../rules/tuning.ts';
import { overturn } from '../clocks/tumble.ts';
import type { Moment } from '../moment.ts';

/** A ghost's room may be the other way up from the player's. Then he is seen upside down, on the ceiling. */
export function isOverturned(ghost: Moment, real: Moment): boolean {
  return ghost.state.level.room !== real.state.level.room;
}

/** The painter and the moment with which whatever is drawn as the ghost's lands in its place in the player's room. */
export function facing(real: Moment, painter: Painter, ghost: Moment): [Painter, Moment] {
  if (!isOverturned(ghost, real)) return [painter, ghost];
  const { room } = real.state.level;
  const hazy: Painter['hazy'] = (area, haze, draw) =>
    painter.hazy(mirroredBox(room, area), haze, (inner) => {
      overturn(inner, (room.rows * TILE) / 2);
      draw(inner);
    });
  return [
    { ...painter, hazy },
    { ...ghost, view: mirroredBox(room, real.view) },
  ];
}
