import type { Mural, Painter } from '../../../runtime/canvas/painter.ts';
import { joined, overlaps, type Box } from '../../../sim/box.ts';
import { cached } from '../../../sim/cached.ts';
import { sceneryOf } from '../art/looks/index.ts';
import type { Trimmings } from '../art/types.ts';
import { isTurned } from '../rules/clocks/mirror.ts';
import { isStoppedByFog } from '../rules/player/clouds.ts';
import type { Room } from '../rules/room/room.ts';
import { TILE } from '../rules/tuning.ts';
import { paintBody } from './ground/body.ts';
import { paintBreeze } from './ground/breeze.ts';
import { paintShelf, paintThorns } from './ground/fittings.ts';
import { paintFog } from './ground/fog.ts';
import { GROUNDS } from './ground/grounds.ts';
import { patchUnder, spansOf, type Patch } from './ground/patch.ts';
import { paintTrims } from './ground/trim.ts';
import { hashAt } from './hash.ts';
import type { Moment } from './moment.ts';

/** How far past its tile anything is painted: a trim, the tallest sprig and the longest pendant. */
const REACH = { aside: 24, above: 42, below: 60 };

/** Draws the tiles that never change: solid ground, shelves, thorns, fog and wind. */
export function drawTerrain(painter: Painter, { state: { level, players }, view }: Moment): void {
  // This can change as a player joins or leaves.
  const isFogSigned = players.some((player) => isStoppedByFog(level, player));
  painter.mural((isFogSigned ? muralOf : unsignedMuralOf)(level.room), view);
}

export const muralOf = cached((room: Room) => createMural(room, true));
const unsignedMuralOf = cached((room: Room) => createMural(room, false));

function extentIn(room: Room, area: Box): Box | null {
  const patch = patchUnder(room, area, 2);
  const boxes = spansOf(patch, (column, row) => !patch.isBare(column, row))
    .map(({ row, from, to }) => ({
      left: from * TILE - REACH.aside,
      top: row * TILE - REACH.above,
      right: to * TILE + REACH.aside,
      bottom: (row + 1) * TILE + REACH.below,
    }))
    .filter((box) => overlaps(box, area));
  return boxes.length > 0 ? boxes.reduce(joined) : null;
}

function createMural(room: Room, isFogSigned: boolean): Mural {
  const ground = GROUNDS[room.look];
  const { trimmings } = sceneryOf(room.look);
  return {
    extentIn: (area) => extentIn(room, area),
    paint(painter, area) {
      const patch = patchUnder(room, area, 2);
      const { context } = painter;
      const { at, isSolid } = patch;
      context.lineJoin = context.lineCap = 'round';
      paintFog(painter, patch, isFogSigned);
      paintBreeze(context, patch);
      decorate(painter, patch, trimmings);
      for (const span of spansOf(patch, (column, row) => at(column, row) === 'shelf'))
        paintShelf(context, patch, span, ground);
      paintBody(painter, patch, ground, trimmings.texture);
      paintTrims(context, patch, ground, isTurned(room));
      for (const isHanging of [false, true]) {
        const isThorns = (column: number, row: number) =>
          at(column, row) === 'thorns' && isSolid(column, row - 1) === isHanging;
        for (const span of spansOf(patch, isThorns)) paintThorns(context, span, isHanging);
      }
    },
  };
}

/** Drawn first, so that the ground hides where each one is fixed to it. */
function decorate(painter: Painter, patch: Patch, { sprigs, pendant }: Trimmings): void {
  for (const { row, from, to } of spansOf(patch, patch.isSolid)) {
    for (let column = from; column < to; column++) {
      const chance = hashAt(column, row, 1);
      const x = (column + 0.35 + 0.3 * hashAt(column, row, 2)) * TILE;
      const sprig = sprigs[Math.floor(hashAt(column, row, 3) * sprigs.length)];
      if (sprig && row >= 0 && chance < 0.2 && patch.isBare(column, row - 1))
        painter.sprite(sprig, x, row * TILE + 2, { pivot: 1, scaleX: chance < 0.1 ? -1 : 1, scaleY: 1 });
      const isCorner = !patch.isSolid(column - 1, row) || !patch.isSolid(column + 1, row);
      if ((isCorner || chance > 0.8) && patch.isBare(column, row + 1))
        painter.sprite(pendant, x, (row + 1) * TILE - 4 - 10 * hashAt(column, row, 4), { pivot: 0 });
    }
  }
}
