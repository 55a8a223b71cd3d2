import { ink, PLUM, slab } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { inset, type Box } from '../../../../sim/box.ts';
import { clamp } from '../../../../sim/math.ts';
import { THINGS } from '../../art/things/index.ts';
import { sectionAt } from '../../rules/player/collision.ts';
import type { Gate, Room } from '../../rules/room/room.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';
import { boing } from './motion.ts';
import { stretchesIn, type Stretch } from './tiles.ts';

const LOOKS = {
  sunGate: { emblem: THINGS.sun, base: '#ffd84a', shade: '#f09a2e', light: '#fff3b8', rim: PLUM },
  moonGate: { emblem: THINGS.moon, base: '#bcd8ff', shade: '#7f96e6', light: '#ffffff', rim: PLUM },
  fightGate: {
    emblem: THINGS.nightmare,
    base: '#43306e',
    shade: '#1d1238',
    light: '#7a5cb8',
    rim: '#ff6f91',
  },
};
const SLIDE_SECONDS = 0.3;
const CAP = 10;

export function gatesIn(room: Room, area: Box): Stretch[] {
  return stretchesIn(room, area, { sunGate: 'down', moonGate: 'down', fightGate: 'down' });
}

export function drawGate(painter: Painter, moment: Moment, stretch: Stretch): void {
  const { context } = painter;
  const { level } = moment.state;
  const gate = stretch.tile as Gate;
  const { emblem, base, shade, light, rim } = LOOKS[gate];
  const section = sectionAt(level, { x: stretch.left, y: stretch.top });
  const age = moment.sinceGateMoved(gate, section);
  const slid = 1 - (1 - clamp(age / SLIDE_SECONDS, 0, 1)) ** 2;
  const shut = level.gates[section]?.[gate] ? 1 - slid : slid;
  const [x, y] = [(stretch.left + stretch.right) / 2, (stretch.top + stretch.bottom) / 2];

  if (shut < 1) {
    slab(context, inset(stretch, 5, 2), 6);
    ink(context, `${rim === PLUM ? base : rim}88`, 2, [5, 7]);
    painter.sprite(emblem, x, y, { size: 0.6, alpha: 0.35 });
  }

  // The two halves part in the middle, and draw back into their ends.
  const reach = (y - stretch.top) * shut;
  const halves =
    shut === 1
      ? [stretch]
      : [
          { ...stretch, bottom: stretch.top + reach },
          { ...stretch, top: stretch.bottom - reach },
        ];
  context.globalAlpha = Math.min(shut * 5, 1);
  for (const half of halves) {
    slab(context, inset(half, 4, 0), 0, `${shade}55`);
    for (let rail = half.top + TILE / 2; rail < half.bottom - CAP; rail += TILE) {
      slab(context, { ...inset(half, 2, 0), top: rail - 3, bottom: rail + 3 }, 3, shade);
      ink(context, rim, 2);
    }
    for (const bar of [x - 13, x, x + 13]) {
      const box = { ...half, left: bar - 4, right: bar + 4 };
      slab(context, box, 4, base);
      ink(context, bar === x ? PLUM : rim, 2);
      slab(context, { ...box, left: bar - 2.5, right: bar - 0.5 }, 1, light);
    }
  }
  // Its ends stay when it is open, for the hooks' lights to lead to.
  context.globalAlpha = 1;
  for (const top of [stretch.top, stretch.bottom - CAP]) {
    const cap = { ...stretch, top, bottom: top + CAP };
    slab(context, cap, 4, shade);
    slab(context, { ...cap, bottom: top + 6 }, 3, base);
    slab(context, cap, 4);
    ink(context, rim, 2.5);
  }
  painter.sprite(emblem, x, y, {
    alpha: shut,
    scaleX: shut * (1 + boing(moment, age - SLIDE_SECONDS) * 0.3),
    angle: moment.isMotionReduced ? 0 : (1 - shut) * 3,
  });
}
