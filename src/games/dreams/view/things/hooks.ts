import { GOLD, ink, line, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { contains, overlaps } from '../../../../sim/box.ts';
import { THINGS } from '../../art/things/index.ts';
import { isHooked } from '../../rules/player/clouds.ts';
import { hooksIn } from '../../rules/room/mechanisms.ts';
import { nearby } from '../../rules/room/nearby.ts';
import type { Marker } from '../../rules/room/room.ts';
import type { Moment } from '../moment.ts';
import { gatesIn } from './gates.ts';
import { boing, sway } from './motion.ts';

/** High enough that P.J. stands under the sun rather than in front of it. */
const THREAD = 96;
/** From a cloud's top surface to the middle of its picture. */
const CLOUD_MIDDLE = 14;
const SAG = 50;
const BULBS = [0, 30];

const threadsNear = nearby((room, area) =>
  room.sections.flatMap((section, index) => {
    if (!overlaps(section, area)) return [];
    const hooks = hooksIn(room)[index] ?? [];
    if (hooks.length === 0) return [];
    return gatesIn(room, section)
      .filter((gate) => gate.tile !== 'fightGate' && contains(section, { x: gate.left, y: gate.top }))
      .flatMap((gate) => hooks.map((hook) => ({ section, hook, gate })));
  }),
);

/** A string of fairy lights from each hook to the gates that it works, which may be a long way off screen. */
export function drawHookThreads({ context }: Painter, moment: Moment): void {
  for (const { section, hook, gate } of threadsNear(moment.state.level.room, moment.view)) {
    if (!overlaps(section, moment.view)) continue;
    const x = (gate.left + gate.right) / 2;
    const y = hook.y - THREAD;
    const isLit = isHooked(moment.state.level, hook);
    const colour = gate.tile === 'sunGate' ? GOLD : '#bcd8ff';
    context.beginPath();
    context.moveTo(hook.x, y);
    context.quadraticCurveTo((hook.x + x) / 2, (y + gate.top) / 2 + SAG, x, gate.top + 5);
    // The lights travel towards the gate, and hurry once there is a cloud on the hook.
    context.lineDashOffset = moment.isMotionReduced ? 0 : -moment.time * (isLit ? 60 : 14);
    if (isLit) ink(context, `${colour}44`, 17, BULBS);
    ink(context, PLUM, 4.5);
    ink(context, colour, 1.6);
    ink(context, PLUM, 10, BULBS);
    ink(context, isLit ? '#ffffff' : colour, 6.5, BULBS);
  }
  context.lineDashOffset = 0;
}

export function drawHook(painter: Painter, moment: Moment, hook: Marker): void {
  const { context } = painter;
  const { level } = moment.state;
  const isLit = isHooked(level, hook);
  const sun = { x: hook.x, y: hook.y - THREAD };

  line(context, sun, { x: hook.x, y: hook.y - 8 });
  ink(context, GOLD, 2.5);
  if (isLit) {
    painter.sprite(THINGS.halo, sun.x, sun.y, { size: 1.3 });
    painter.sprite(THINGS.halo, hook.x, hook.y + CLOUD_MIDDLE, { size: 2, scaleY: 0.6 });
  } else {
    painter.sprite(THINGS.hook, hook.x, hook.y + CLOUD_MIDDLE, { scaleX: 1 + sway(moment, 1.8) * 0.035 });
  }
  painter.sprite(isLit ? THINGS.sun : THINGS.sunAsleep, sun.x, sun.y, {
    scaleX: 1 + boing(moment, moment.since('cloudHooked', hook)) * 0.6,
    angle: sway(moment, 4, hook.x) * 0.12,
  });
}
