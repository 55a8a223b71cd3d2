import { burst, spread, type Particle } from '../../../runtime/canvas/particles.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import { FULL_CIRCLE } from '../../../sim/math.ts';
import { FLOWER_ART } from '../art/flowers/index.ts';
import { ICONS } from '../art/icons/index.ts';
import { EFFECTS, PETALS } from '../art/index.ts';
import type { FarmEvent } from '../rules/events.ts';
import type { FarmState } from '../rules/state.ts';
import { LANDING_SECONDS } from '../rules/tuning.ts';
import { creatureOf } from '../rules/weather.ts';
import type { Actor } from './actor.ts';
import { SPOUT } from './farmer.ts';
import { feetAt, placeOf } from './layout.ts';
import { heightOf } from './plant.ts';

export interface Setting {
  state: FarmState;
  shape: FieldShape;
  /** Where the wave's sparkles are counted. */
  counter: Point;
  actors: readonly Actor[];
}

/** Where a seed leaves her hand, from her feet, facing right. */
const HAND: Point = { x: 46, y: -54 };

const COTTAGE: Record<FieldShape, Point> = { wide: { x: 136, y: 250 }, tall: { x: 92, y: 200 } };

/** More sparkles for a bigger amount, though never a blizzard. */
function toCounter(from: Point, amount: number, counter: Point): Particle[] {
  return times(Math.min(Math.ceil(Math.sqrt(amount) / 1.6), 10), () => ({
    picture: ICONS.sparkle,
    ...from,
    speedX: spread(130),
    speedY: -90 + spread(50),
    spin: spread(3),
    life: 0.9 + spread(0.15),
    scale: [0.55, 0.35],
    goal: counter,
  }));
}

/** Petals puff out of the cottage, and sparkles follow them to the counter. */
function fromCottage(shape: FieldShape, amount: number, counter: Point): Particle[] {
  return [...burst(COTTAGE[shape], PETALS, 5, 260), ...toCounter(COTTAGE[shape], amount * 3, counter)];
}

function onLanding(particles: Particle[]): Particle[] {
  return particles.map((particle) => ({ ...particle, delay: LANDING_SECONDS + (particle.delay ?? 0) }));
}

/** The seed or the water on its way to the soil. These explain the wait, so reduced motion keeps them. */
export function tossesOf(event: FarmEvent, { state, shape, actors }: Setting): Particle[] {
  if (event.type !== 'planted' && event.type !== 'watered') return [];
  const actor = actors[event.seat];
  if (!actor) return [];
  const soil = placeOf(shape, event.plot).plot;
  const feet = feetAt(shape, actor.is);
  const from = ({ x, y }: Point) => ({ x: feet.x + x * actor.facing, y: feet.y + y });
  const delay = 0.07;
  const life = LANDING_SECONDS - delay;

  if (event.type === 'planted') {
    const picture = FLOWER_ART[state.garden.plots[event.plot]?.kind ?? 'daisy'].seed;
    const goal = { x: soil.x, y: soil.y - 16 };
    return [
      {
        picture,
        ...from(HAND),
        delay,
        life,
        speedX: 340 * actor.facing,
        speedY: -560,
        spin: FULL_CIRCLE / life,
        scale: [0.6, 1],
        goal,
      },
    ];
  }
  return times(14, (index) => ({
    picture: EFFECTS.droplet,
    ...from(SPOUT),
    delay: delay + index * 0.02,
    life,
    speedX: 130 * actor.facing + spread(150),
    scale: [0.5, 1],
    goal: { x: soil.x + spread(38), y: soil.y - 6 },
  }));
}

export function particlesOf(event: FarmEvent, { state, shape, counter }: Setting): Particle[] {
  if (event.type === 'homeSparkled') return fromCottage(shape, event.amount, counter);
  if (!('plot' in event)) return [];
  const soil = placeOf(shape, event.plot).plot;
  const head = { x: soil.x, y: soil.y - heightOf(state.garden.plots[event.plot]) + 30 };
  const ring = (to: number, delay = 0): Particle => ({
    picture: EFFECTS.ring,
    ...head,
    delay,
    life: 0.45,
    scale: [0.4, to],
  });
  const dust = () =>
    [-1, 1].map((side): Particle => ({
      picture: EFFECTS.puff,
      x: soil.x + side * 20,
      y: soil.y,
      speedX: side * 90,
      speedY: -30,
      life: 0.4,
      scale: [0.9, 0.3],
    }));

  switch (event.type) {
    case 'planted':
      return onLanding(dust());
    case 'dug':
      return [...dust(), { picture: ICONS.seeds, ...soil, speedY: -420, gravity: 900, life: 0.7 }];
    case 'tickled':
      return burst(head, [FLOWER_ART[event.kind].petal], 4, 220);
    case 'sprouted':
      return onLanding(burst(head, [EFFECTS.spark], 4, 260));
    case 'bloomed': {
      const petals = burst(head, [FLOWER_ART[event.kind].petal], 10, 340);
      if (!event.isRare) return onLanding([ring(1.6), ...petals]);
      return onLanding([
        ring(4),
        ring(5, 0.55),
        ...burst(head, [EFFECTS.spark, ...PETALS], 40, 680),
        ...toCounter(head, 400, counter),
      ]);
    }
    case 'wateredTogether':
    case 'guestSettled':
      return onLanding([
        ...burst(head, [EFFECTS.heart], 5, 400).map((heart): Particle => ({ ...heart, scale: [0.55, 0.4] })),
        ...toCounter(head, event.amount * 3, counter),
      ]);
    case 'guestDeclined':
      return dust();
    case 'sparkled':
      return toCounter(head, event.amount, counter);
    case 'visitorGreeted':
      return [
        ring(1.8),
        {
          picture: ICONS[creatureOf(state)],
          x: head.x + 34,
          y: head.y - 30,
          speedX: 90,
          speedY: -240,
          life: 1,
          scale: [1.3, 0.8],
        },
        ...toCounter(head, event.amount * 3, counter),
      ];
    default:
      return [];
  }
}
