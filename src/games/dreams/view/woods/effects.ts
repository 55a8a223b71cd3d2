import { spread, type Particle } from '../../../../runtime/canvas/particles.ts';
import type { Point } from '../../../../sim/game.ts';
import { times } from '../../../../sim/lists.ts';
import { EFFECTS } from '../../art/index.ts';
import { THINGS } from '../../art/things/index.ts';
import { woodsArt } from '../../art/things/woods-art.ts';
import type { DreamEvent } from '../../rules/events.ts';
import { firework } from '../fair/confetti.ts';

function rising(at: Point, picture: string, count: number, width: number, size: number): Particle[] {
  return times(count, () => ({
    picture,
    x: at.x + spread(width),
    y: at.y + spread(width / 3),
    speedX: spread(40),
    speedY: -70 + spread(30),
    life: 1 + spread(0.3),
    scale: [size, size / 2],
  }));
}

/** Hearts, then bursts of stars all round, then a long rise of fireflies as the night lifts. */
function rejoicing(at: Point): Particle[] {
  const later = (particles: Particle[], delay: (index: number) => number) =>
    particles.map((particle, index) => ({ ...particle, delay: delay(index) }));
  const bursts = [-190, 200, 90, 340, 440].flatMap((across, index) =>
    later(firework({ x: at.x + across, y: at.y - 150 + spread(50) }), () => 1.5 + index * 0.35),
  );
  const fireflies = rising({ x: at.x + 100, y: at.y }, woodsArt().firefly, 60, 480, 1.4);
  return [
    ...later(rising({ x: at.x - 30, y: at.y - 130 }, THINGS.heart, 7, 50, 0.6), (index) => index * 0.25),
    ...bursts,
    ...later(fireflies, (index) => 1.6 + index * 0.07),
  ];
}

export function woodsParticlesOf(event: DreamEvent): Particle[] {
  switch (event.type) {
    case 'flowerOpened':
      return rising(event.at, woodsArt().firefly, 2, 16, 0.8);
    case 'mothWoken':
      return rising(event.at, woodsArt().firefly, 8, 36, 1.1);
    case 'bearSetOff':
      return rising(event.at, EFFECTS.spark, 10, 90, 0.8);
    case 'bearHugged':
      return rising(event.at, THINGS.heart, 2, 24, 0.45);
    case 'bearCheered':
      return rejoicing(event.at);
    default:
      return [];
  }
}
