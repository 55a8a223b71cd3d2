import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { ease } from '../../../../sim/math.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import { MASK_SECONDS } from '../../rules/boss/boss.ts';
import { ENTRANCE, RALLY_SECONDS } from '../../rules/boss/scenes.ts';
import type { Boss } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import type { Bearing } from './bearing.ts';

/** Below her mask, so that it frames her shoulders too. */
const MOON_Y = 60;
/** From its middle to the edge of its picture. */
const HALF_SIZE = 250;
/** The seconds between which it changes: she eclipses it as she rises, and it is full again once she is unmasked. */
const CHANGES: Partial<Record<Boss['mask'], readonly [number, number]>> = {
  entering: [ENTRANCE.slaps[1], MASK_SECONDS.entering],
  reeling: [RALLY_SECONDS - 0.4, MASK_SECONDS.reeling],
  broken: [0.3, 1.8],
};

/** It belongs to the room and not to the sky, so that it stays behind her wherever the camera goes. */
export function drawMoon(painter: Painter, { state }: Moment, boss: Boss, bearing: Bearing): void {
  const change = CHANGES[boss.mask];
  const changed = change ? ease(bearing.seconds, ...change) : 1;
  const before = boss.mask === 'entering' ? LUNAFUR.moonFull : bearing.temper.moon;
  const now = bearing.guise.tempers[state.progress.cracks]?.moon ?? LUNAFUR.moonFull;
  const y = boss.y + MOON_Y;
  // It is the biggest thing that she draws, so it is a plain copy whenever it can be.
  if (changed === 1) {
    painter.wallpaper(now, boss.x - HALF_SIZE, y - HALF_SIZE, 'once');
    return;
  }
  // The old one lingers, or the sky would show through them both.
  painter.sprite(before, boss.x, y, { alpha: 1 - changed ** 4, isUnsmoothed: true });
  painter.sprite(now, boss.x, y, { alpha: changed, isUnsmoothed: true });
}

/** It darkens the sky, and leaves her and the floor lit. */
export function drawGloom({ context }: Painter, { view }: Moment, { gloom }: Bearing): void {
  if (gloom === 0) return;
  context.fillStyle = `rgba(14, 8, 34, ${0.62 * gloom})`;
  context.fillRect(view.left, view.top, view.right - view.left, view.bottom - view.top);
}
