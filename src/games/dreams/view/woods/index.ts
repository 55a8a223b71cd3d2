import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { hasWoods } from '../../rules/woods/woods.ts';
import type { Moment } from '../moment.ts';
import { drawBear } from './bear.ts';
import { drawFireflies, drawMoths, drawOwls } from './creatures.ts';
import { createDark, darknessOf } from './dark.ts';
import { drawShyTiles } from './shy-tiles.ts';

/** Without the dark, which a room in the making goes without. */
export function drawWoodsThings(painter: Painter, moment: Moment): void {
  const { room, woods } = moment.state.level;
  if (!hasWoods(room)) return;
  drawOwls(painter, moment);
  drawShyTiles(painter, moment);
  for (const bear of woods.bears) drawBear(painter, moment, bear);
  drawMoths(painter, moment);
}

/** The dark covers only the backdrop and the ground. Whatever moves, or can be had, is drawn in front of it. */
export function createWoodsView() {
  const drawDark = createDark();

  return function drawWoods(painter: Painter, moment: Moment): void {
    const darkness = hasWoods(moment.state.level.room) ? darknessOf(moment) : 0;
    if (darkness > 0) {
      drawDark(painter, moment, darkness);
      drawFireflies(painter, moment, darkness);
    }
    drawWoodsThings(painter, moment);
  };
}
