import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxAround, joined } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { THINGS } from '../../art/things/index.ts';
import { drawBubble } from '../bubble.ts';
import { drawClouds } from '../clouds.ts';
import { momentFor, type Moment, type SheepMoment } from '../moment.ts';
import { isInView } from '../puppet.ts';
import { drawSheep } from '../sheep/index.ts';

/** Moonlight blue, which nothing real is all over. */
const TINT = '#a4efff80';
const OPACITY = 0.84;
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

export function drawGhostlySheep(painter: Painter, moment: SheepMoment, strength = 1): void {
  drawGhostly(painter, [moment.player], strength, (hazy) => drawGlowing(hazy, moment));
}

/** The glow keeps him from being lost against a blue sky. */
function drawGlowing(painter: Painter, moment: SheepMoment): void {
  const { x, y } = moment.placeOf(moment.player);
  if (!moment.state.passage) painter.sprite(THINGS.halo, x, y - 32, { size: 1.5, isUnsmoothed: true });
  drawSheep(painter, moment);
}

/** A ghost's sheep and their clouds, at its own moment. */
export function drawGhost(painter: Painter, moment: Moment, strength: number): void {
  const { players, level } = moment.state;
  const places = [...players, ...level.clouds].filter((place) => isInView(moment, place));
  drawGhostly(painter, places, strength, (hazy) => {
    drawClouds(hazy, moment);
    for (const player of players) {
      const own = momentFor(moment, player);
      drawGlowing(hazy, own);
      if (player.bubble) drawBubble(hazy, own, player.bubble);
    }
  });
}
