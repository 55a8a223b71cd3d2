import { GOLD, ink, line } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { contains, overlaps } from '../../../../sim/box.ts';
import { PROPS } from '../../art/props/index.ts';
import { isHooked } from '../../rules/clouds.ts';
import { hooksIn } from '../../rules/mechanisms.ts';
import type { Marker } from '../../rules/room.ts';
import type { Moment } from '../moment.ts';
import { nearby } from '../nearby.ts';
import { gatesIn } from './gates.ts';
import { boing, sway } from './motion.ts';

/** High enough that P.J. stands under the sun rather than in front of it. */
const THREAD = 96;
/** From a cloud's top surface to the middle of its picture. */
const CLOUD_MIDDLE = 14;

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

/** Threads of light from each hook to the gates that it works, which may be a long way off screen. */
export function drawHookThreads({ context }: Painter, moment: Moment): void {
  for (const { section, hook, gate } of threadsNear(moment)) {
    if (!overlaps(section, moment.view)) continue;
    const x = (gate.left + gate.right) / 2;
    const isLit = isHooked(moment.state.level, hook);
    context.beginPath();
    context.moveTo(hook.x, hook.y - THREAD);
    context.quadraticCurveTo(x, Math.min(hook.y - THREAD, gate.top), x, gate.top);
    context.lineDashOffset = isLit && !moment.isCalm ? -moment.time * 30 : 0;
    ink(context, isLit ? `${GOLD}cc` : `${GOLD}66`, 3, [0, 13]);
  }
  context.lineDashOffset = 0;
}

export function drawHook(painter: Painter, moment: Moment, hook: Marker): void {
  const { context } = painter;
  const { level } = moment.state;
  const isLit = isHooked(level, hook);
  const sun = { x: hook.x, y: hook.y - THREAD };

  line(context, sun, { x: hook.x, y: hook.y - 8 });
  ink(context, isLit ? GOLD : `${GOLD}aa`, 1.6);
  if (isLit) {
    painter.sprite(PROPS.halo, sun.x, sun.y, { size: 1.3 });
    painter.sprite(PROPS.halo, hook.x, hook.y + CLOUD_MIDDLE, { size: 2, scaleY: 0.6 });
  } else {
    painter.sprite(PROPS.halo, hook.x, hook.y + CLOUD_MIDDLE, { size: 2, scaleY: 0.6, alpha: 0.45 });
    painter.sprite(PROPS.hook, hook.x, hook.y + CLOUD_MIDDLE, { scaleX: 1 + sway(moment, 1.8) * 0.035 });
  }
  painter.sprite(isLit ? PROPS.sun : PROPS.sunAsleep, sun.x, sun.y, {
    scaleX: 1 + boing(moment, moment.since('cloudHooked', hook)) * 0.6,
    turn: sway(moment, 4, hook.x) * 0.12,
  });
}
