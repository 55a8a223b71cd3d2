import { burst, spread, type Particle } from '../../../runtime/canvas/particles.ts';
import type { Point } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import { FULL_CIRCLE } from '../../../sim/math.ts';
import { FIND_PICTURES } from '../art/finds/index.ts';
import { FIREFLY } from '../art/firefly/index.ts';
import { EFFECTS } from '../art/index.ts';
import { LUNAFUR } from '../art/lunafur/index.ts';
import { THINGS } from '../art/things/index.ts';
import type { DreamEvent } from '../rules/events.ts';
import { dawnConfetti } from './clocks/dawn.ts';
import { balloons, firework } from './fair/confetti.ts';
import { woodsParticlesOf } from './woods/effects.ts';

/** Pictures that fly out evenly from a point, and shrink away. */
function spray(at: Point, picture: string, count: number, speed: number, size = 1): Particle[] {
  return times(count, (index) => {
    const angle = (index / count) * FULL_CIRCLE + spread(0.3);
    return {
      picture,
      ...at,
      speedX: Math.cos(angle) * speed,
      speedY: Math.sin(angle) * speed,
      spin: spread(4),
      life: 0.42 + spread(0.08),
      scale: [size, size / 4],
    };
  });
}

function dust(at: Point, size: number, speed: number): Particle[] {
  return [-1, 1].map((side) => ({
    picture: EFFECTS.puff,
    x: at.x + side * 8,
    y: at.y - 3,
    speedX: side * speed,
    speedY: -22,
    life: 0.3,
    scale: [size, size / 4],
  }));
}

const ring = (at: Point, size: number): Particle => ({
  picture: EFFECTS.ring,
  ...at,
  life: 0.35,
  scale: [size / 4, size],
});

export function particlesOf(event: DreamEvent): Particle[] {
  if (!('at' in event)) return [];
  const { at } = event;
  const chest = { x: at.x, y: at.y - 26 };
  const { puff, spark, fume, crumb } = EFFECTS;

  switch (event.type) {
    case 'jumped':
      return dust(at, 0.45, 50);
    case 'landed':
      return event.speed > 300 ? dust(at, 0.6, 100) : [];
    case 'sprang':
    case 'flung':
      return [...dust(at, 0.8, 130), ring(at, 1)];
    case 'cloudSummoned':
      return [...dust(at, 0.9, 170), ...spray(at, spark, 4, 110, 0.6)];
    case 'cloudHooked':
      return [ring(at, 2), ...spray(at, spark, 10, 200)];
    case 'emptyPuff':
      return spray(at, puff, 4, 40, 0.35);
    case 'cloudGone':
      return [-34, 0, 34].flatMap((offset) => spray({ x: at.x + offset, y: at.y + 12 }, puff, 3, 45, 0.8));
    case 'hurt':
      return spray(chest, fume, 6, 170, 0.55);
    case 'bumped':
      return [ring(chest, 1), ...spray(chest, EFFECTS.feather, 4, 140, 0.7)];
    case 'bubblePopped':
      return [ring(chest, 2), ...spray(chest, FIREFLY.bead, 9, 190)];
    case 'fireflyCalled':
    case 'fireflySetOff':
      return [ring(at, 1.6), ...spray(at, spark, 5, 110, 0.6)];
    case 'fireflyHelped':
      return [ring(at, 2.4), ...burst(at, [spark], 12, 360)];
    case 'fell':
      return burst(at, [puff], 9, 420);
    case 'returned':
    case 'joined':
    case 'left':
      return [ring(chest, 1.6), ...spray(chest, puff, 7, 120)];
    case 'checkpoint':
    case 'heartFound':
    case 'keyAppeared':
      return [ring(at, 1.8), ...spray(at, spark, 8, 160)];
    case 'starFound':
    case 'moonFound':
    case 'keyFound':
      return [ring(at, 3), ...burst(at, [spark], 20, 480)];
    case 'featherFound':
      return [ring(at, 0.9), ...spray(at, spark, 4, 110, 0.5)];
    case 'allFeathersFound':
      return [ring(at, 4), ...burst(at, [FIND_PICTURES.feather, spark, spark], 21, 520)];
    case 'friendWoken':
      return [ring(at, 4), ...spray(chest, THINGS.heart, 8, 260, 0.7), ...burst(at, [spark], 16, 520)];
    case 'biscuitCrumbled':
      return [...burst(at, [crumb], 5, 170), ...spray(at, puff, 2, 50, 0.7)];
    case 'blockBroken':
      return [
        ...spray(at, THINGS.blockA, 2, 190, 0.6),
        ...spray(at, THINGS.blockZ, 1, 150, 0.6),
        ...spray(at, puff, 3, 60, 0.7),
      ];
    case 'stomped':
      return [...dust(at, 0.8, 190), ...spray(at, spark, 6, 210, 0.45)];
    case 'cloudEaten':
      return spray(at, puff, 4, 130, 0.35);
    case 'trainBumped':
    case 'guardBlocked':
    case 'bucketClanged':
      return spray(chest, puff, 4, 150, 0.3);
    case 'nightmareHit':
    case 'shotBatted':
    case 'ballBatted':
    case 'maskClanged':
      return [ring(at, 0.9), ...burst(at, [EFFECTS.feather], 4, 230)];
    case 'turnBegan':
      return [ring(at, 3), ...spray(at, spark, 8, 220)];
    case 'nightmareDropped':
      return dust(at, 0.9, 140);
    case 'dawnBroke':
      return dawnConfetti(at);
    case 'bellRang':
      return [ring(at, 2.2), ...spray(at, spark, 5, 150, 0.7)];
    case 'bellsPealed':
      return [ring(at, 4), ...burst(at, [spark], 14, 420), ...balloons(at, 6, 40)];
    case 'celebrated':
      return [ring(at, 7), ...firework(at), ...balloons({ x: at.x - 160, y: at.y + 300 }, 24, 360)];
    case 'fireworkBurst':
      return [ring(at, 2.4), ...firework(at)];
    case 'shotBurst':
      return spray(at, fume, 4, 80, 0.35);
    case 'nightmareBeaten':
      return [...spray(at, puff, 8, 120, 1.3), ...burst(at, [spark, EFFECTS.feather], 8, 320)];
    case 'pawStruck':
      return [...dust(at, 1.8, 260), ...dust(at, 1.2, 140)];
    case 'pawBatted':
      return [ring(at, 2.2), ...burst(at, [EFFECTS.feather, spark], 10, 340)];
    case 'pieceKnocked':
      return [ring(at, 2.6), ...burst(at, [LUNAFUR.shard, spark], 12, 380)];
    case 'maskCracked':
    case 'maskBroke':
      return [ring(at, 6), ...burst(at, [spark, EFFECTS.feather], 36, 620)];
    default:
      return woodsParticlesOf(event);
  }
}
