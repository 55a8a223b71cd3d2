import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { ease } from '../../../../sim/math.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { Boss } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import type { Bearing } from './bearing.ts';

/** By the number of cracks: the eclipse deepens as she grows angrier, and ends when she is unmasked. */
const MOONS = [LUNAFUR.moonBlue, LUNAFUR.moonRose, LUNAFUR.moonFire, LUNAFUR.moonFull];
/** Below her mask, so that it frames her shoulders too. */
const MOON_Y = 60;
/** From its middle to the edge of its picture. */
const HALF_SIZE = 250;

/** It belongs to the room and not to the sky, so that it stays behind her wherever the camera goes. */
export function drawMoon(painter: Painter, { state }: Moment, boss: Boss, { seconds }: Bearing): void {
  const { cracks } = state.progress;
  const changed = boss.mask === 'reeling' || boss.mask === 'broken' ? ease(seconds, 0.3, 1.8) : 1;
  const before = MOONS[cracks - 1];
  const now = MOONS[cracks];
  const y = boss.y + MOON_Y;
  // It is the biggest thing that she draws, so it is a plain copy whenever it can be.
  if (now && changed === 1) {
    painter.wallpaper(now, boss.x - HALF_SIZE, y - HALF_SIZE, 'once');
    return;
  }
  // The old one lingers, or the sky would show through them both.
  if (before) painter.sprite(before, boss.x, y, { alpha: 1 - changed ** 4, isUnsmoothed: true });
  if (now) painter.sprite(now, boss.x, y, { alpha: changed, isUnsmoothed: true });
}
