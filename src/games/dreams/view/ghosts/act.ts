import { ink, slab } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxAround, inset, type Box } from '../../../../sim/box.ts';
import { ease } from '../../../../sim/math.ts';
import type { Act } from '../../ghosts/stage.ts';
import { sectionAt } from '../../rules/player/collision.ts';
import type { Gate } from '../../rules/room/room.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';
import { drawGate, gatesIn } from '../things/gates.ts';
import { drawGhost, drawGhostly } from './figure.ts';
import { facing, isOverturned } from './overturned.ts';
import { drawProps } from './props.ts';

const OPENING_SECONDS = 0.3;
/** Fainter than he is, so that the real ones are known at a glance. */
const PROP_STRENGTH = 0.75;

/** A ghost at a sign, with whatever is not the same in his dream as in the player's, which is the `real` one. */
export function drawAct(painter: Painter, moment: Moment, real: Moment, act: Act, strength: number): void {
  if (!isOverturned(moment, real)) drawWays(painter, moment, real, strength);
  const seen = facing(real, painter, moment);
  drawProps(...seen, act, strength * PROP_STRENGTH);
  drawGhost(...seen, strength);
}

/** Gates that are shut only to him, and gates and toy blocks that are open only to him. */
function drawWays(painter: Painter, moment: Moment, real: Moment, strength: number): void {
  const { level } = moment.state;
  const { room } = level;
  for (const stretch of gatesIn(room, moment.view)) {
    const gate = stretch.tile as Gate;
    const section = sectionAt(level, { x: stretch.left, y: stretch.top });
    const isOpen = level.gates[section]?.[gate];
    if (section !== level.checkpoint || isOpen === real.state.level.gates[section]?.[gate]) continue;
    const ends = [stretch.top, stretch.bottom].map((y) => ({ x: stretch.left, y }));
    if (isOpen)
      drawOpening(
        painter,
        stretch,
        strength * ease(moment.sinceGateMoved(gate, section), 0, OPENING_SECONDS),
      );
    else drawGhostly(painter, ends, strength, (hazy) => drawGate(hazy, moment, stretch));
  }
  for (const index of level.broken) {
    if (real.state.level.broken.includes(index)) continue;
    const middle = {
      x: ((index % room.columns) + 0.5) * TILE,
      y: (Math.floor(index / room.columns) + 0.5) * TILE,
    };
    drawOpening(painter, boxAround(middle, TILE), strength);
  }
}

/** Night fills it, and the dashes are those of any open gate. */
function drawOpening({ context }: Painter, box: Box, strength: number): void {
  context.save();
  context.globalAlpha = strength;
  slab(context, inset(box, 1), 8, '#1f1440b8');
  ink(context, '#bff3ff', 3, [6, 8]);
  context.restore();
}
