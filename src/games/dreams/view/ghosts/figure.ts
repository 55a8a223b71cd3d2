import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxAround, type Box } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { mirrored, mirroredBox } from '../../rules/clocks/mirror.ts';
import { TILE } from '../../rules/tuning.ts';
import { drawBubble } from '../bubble.ts';
import { overturn } from '../clocks/tumble.ts';
import { drawClouds } from '../clouds.ts';
import { momentFor, type Moment, type SheepMoment } from '../moment.ts';
import { isInView } from '../puppet.ts';
import { drawSheep } from '../sheep/index.ts';

/** Moonlight blue, which nothing real is all over. */
const TINT = '#8fe6ff8c';
const OPACITY = 0.72;
/** More than a sheep, a cloud or a nightmare reaches from its point. */
const REACH = 110;

/** Draws things as a ghost's. `places` are their points, and `strength` fades them in and out. */
export function drawGhostly(
  painter: Painter,
  places: readonly Point[],
  strength: number,
  draw: (painter: Painter) => void,
): void {
  if (places.length === 0) return;
  const area = places.map((place) => boxAround(place, 2 * REACH)).reduce(joined);
  painter.hazy(area, { tint: TINT, alpha: OPACITY * strength }, draw);
}

function joined(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function drawGhostlySheep(painter: Painter, moment: SheepMoment, strength = 1): void {
  drawGhostly(painter, [moment.player], strength, (hazy) => drawSheep(hazy, moment));
}

/** A ghost's sheep and their clouds, at its own moment. If its room is the other way up, it walks on the ceiling. */
export function drawGhost(painter: Painter, seen: Moment, strength: number, isOverturned = false): void {
  const { players, level } = seen.state;
  const moment = isOverturned ? { ...seen, view: mirroredBox(level.room, seen.view) } : seen;
  const places = [...players, ...level.clouds]
    .filter((place) => isInView(moment, place))
    .map((place) => (isOverturned ? mirrored(level.room, place) : place));
  drawGhostly(painter, places, strength, (hazy) => {
    if (isOverturned) overturn(hazy, (level.room.rows * TILE) / 2);
    drawClouds(hazy, moment);
    for (const player of players) {
      const own = momentFor(moment, player);
      drawSheep(hazy, own);
      if (player.bubble) drawBubble(hazy, own, player.bubble);
    }
  });
}
