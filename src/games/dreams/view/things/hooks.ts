import { GOLD, ink, line, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { contains, overlaps } from '../../../../sim/box.ts';
import { nth } from '../../../../sim/lists.ts';
import { fairArt, THINGS } from '../../art/things/index.ts';
import { hasPealed } from '../../rules/fair/bells.ts';
import { BELL } from '../../rules/fair/tuning.ts';
import { isHooked } from '../../rules/player/clouds.ts';
import { nearby } from '../../rules/room/nearby.ts';
import type { Marker } from '../../rules/room/room.ts';
import { drawBadge } from '../fair/badge.ts';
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
    const hooks = room.markers.filter(
      (marker) => marker.section === index && (marker.kind === 'hook' || marker.kind === 'bell'),
    );
    if (hooks.length === 0) return [];
    // Those of a room for two are in a row, and share one garland.
    const row = room.players > 1 ? [...hooks].sort((a, b) => a.x - b.x) : [];
    const nextTo = (hook: Marker) => row.find(({ x, y }) => x > hook.x && Math.abs(y - hook.y) < THREAD);
    return gatesIn(room, section)
      .filter((gate) => gate.tile !== 'fightGate' && contains(section, { x: gate.left, y: gate.top }))
      .flatMap((gate) => hooks.map((hook) => ({ section, hook, gate, next: nextTo(hook) })));
  }),
);

/** A string of fairy lights from each hook or bell to the gates that it works, which may be a long way off screen. */
export function drawHookThreads({ context }: Painter, moment: Moment): void {
  for (const { section, hook, gate, next } of threadsNear(moment.state.level.room, moment.view)) {
    if (!overlaps(section, moment.view)) continue;
    const { level } = moment.state;
    const isBell = hook.kind === 'bell';
    const lift = isBell ? BELL.size / 2 : THREAD;
    const y = hook.y - lift;
    const [x, top] = next ? [next.x, next.y - lift] : [(gate.left + gate.right) / 2, gate.top];
    const isLit = isBell ? hasPealed(level, hook.section) : isHooked(level, hook);
    const colour = gate.tile === 'sunGate' ? GOLD : '#bcd8ff';
    context.beginPath();
    context.moveTo(hook.x, y);
    context.quadraticCurveTo((hook.x + x) / 2, (y + top) / 2 + SAG, x, top + 5);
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
  const { seat } = hook;
  const sun = { x: hook.x, y: hook.y - THREAD };

  line(context, sun, { x: hook.x, y: hook.y - 8 });
  ink(context, GOLD, 2.5);
  if (isLit) {
    painter.sprite(THINGS.halo, sun.x, sun.y, { size: 1.3 });
    painter.sprite(THINGS.halo, hook.x, hook.y + CLOUD_MIDDLE, { size: 2, scaleY: 0.6 });
  } else {
    const outline = seat === undefined ? THINGS.hook : nth(fairArt().hooks, seat);
    painter.sprite(outline, hook.x, hook.y + CLOUD_MIDDLE, { scaleX: 1 + sway(moment, 1.8) * 0.035 });
  }
  if (seat !== undefined && !isLit) return drawBadge(painter, sun, seat);
  painter.sprite(isLit ? THINGS.sun : THINGS.sunAsleep, sun.x, sun.y, {
    scaleX: 1 + boing(moment, moment.since('cloudHooked', hook)) * 0.6,
    angle: sway(moment, 4, hook.x) * 0.12,
  });
}
