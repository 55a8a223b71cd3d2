import type { Painter } from '../../../runtime/canvas/painter.ts';
import { boxAround, overlaps } from '../../../sim/box.ts';
import { PROPS } from '../art/props/index.ts';
import { bedsOf } from '../rules/beds.ts';
import { BED, TILE } from '../rules/tuning.ts';
import type { Moment } from './moment.ts';
import { drawBelt, drawBiscuit, drawMattress, drawToyBlock } from './props/floors.ts';
import { drawFog } from './props/fog.ts';
import { drawGate, gatesInView } from './props/gates.ts';
import { ink, inset, line, sway } from './props/ink.ts';
import { eachTileInView, runsInView } from './props/tiles.ts';
import { drawWinds } from './props/wind.ts';

/** Everything in a room that moves, pushes or gives way. It goes in front of terrain and behind characters. */
export function drawMechanisms(painter: Painter, moment: Moment): void {
  painter.context.save();
  drawFog(painter, moment);
  drawWinds(painter, moment);
  drawBedTracks(painter, moment);
  for (const run of runsInView(moment, { mattress: 'across', beltLeft: 'across', beltRight: 'across' })) {
    if (run.tile === 'mattress') drawMattress(painter, moment, run);
    else drawBelt(painter, moment, run);
  }
  eachTileInView(moment, (tile, column, row) => {
    if (tile === 'biscuit') drawBiscuit(painter, moment, column, row);
    if (tile === 'toyBlock') drawToyBlock(painter, moment, column, row);
  });
  for (const run of gatesInView(moment)) drawGate(painter, moment, run);
  drawBeds(painter, moment);
  painter.context.restore();
}

function drawBedTracks(painter: Painter, { state, view }: Moment): void {
  for (const from of state.level.room.markers) {
    const { to } = from;
    if (!to) continue;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    if (!overlaps(view, boxAround(middle, Math.abs(to.x - from.x) + TILE, Math.abs(to.y - from.y) + TILE)))
      continue;
    line(painter.context, from, to);
    ink(painter.context, '#fff3d877', 4, [0, 14]);
    for (const { x, y } of [from, to]) painter.sprite(PROPS.spark, x, y, { size: 0.6, alpha: 0.7 });
  }
}

function drawBeds(painter: Painter, moment: Moment): void {
  const { room } = moment.state.level;
  for (const [index, { x, y }] of bedsOf({ room, ticks: moment.levelTicks }).entries()) {
    if (!overlaps(inset(moment.view, -TILE), boxAround({ x, y }, BED.width))) continue;
    const flap = 0.25 + sway(moment, 0.7, index) * 0.45;
    for (const side of [-1, 1])
      painter.sprite(PROPS.wing, x + (side * BED.width) / 2, y + 20, {
        scaleX: side,
        scaleY: 1,
        turn: side * flap,
      });
    painter.sprite(PROPS.bed, x, y);
  }
}
