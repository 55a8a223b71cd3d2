import { burst, spread, type Particle } from '../../../runtime/canvas/particles.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import { FLOWER_ART } from '../art/flowers/index.ts';
import { ICONS } from '../art/icons/index.ts';
import { EFFECTS } from '../art/index.ts';
import type { FarmEvent } from '../rules/events.ts';
import type { FarmState } from '../rules/state.ts';
import { creatureOf } from '../rules/weather.ts';
import { placeOf } from './layout.ts';
import { heightOf } from './plots.ts';

export interface Setting {
  state: FarmState;
  shape: FieldShape;
  /** Where the wave's sparkles are counted. */
  counter: Point;
  /** Where water leaves the can. */
  spout: Point;
}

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

export function particlesOf(event: FarmEvent, { state, shape, counter, spout }: Setting): Particle[] {
  if (!('plot' in event)) return [];
  const soil = placeOf(shape, event.plot).plot;
  const head = { x: soil.x, y: soil.y - heightOf(state.garden.plots[event.plot]) + 30 };
  const ring = (to: number): Particle => ({ picture: EFFECTS.ring, ...head, life: 0.45, scale: [0.4, to] });
  const dust = [-1, 1].map((side): Particle => ({
    picture: EFFECTS.puff,
    ...soil,
    speedX: side * 90,
    speedY: -30,
    life: 0.4,
    scale: [0.9, 0.3],
  }));

  switch (event.type) {
    case 'planted':
      return [...dust, ...burst(soil, [EFFECTS.spark], 3, 200)];
    case 'dug':
      return [...dust, { picture: ICONS.seeds, ...soil, speedY: -420, gravity: 900, life: 0.7 }];
    case 'watered':
      return times(14, (index) => ({
        picture: EFFECTS.droplet,
        ...spout,
        delay: 0.1 + index * 0.022,
        speedX: (soil.x - spout.x + spread(34)) / 0.4,
        speedY: (soil.y - spout.y) / 0.4 - 180,
        gravity: 900,
        life: 0.42,
        scale: [0.6, 1],
      }));
    case 'sprouted':
      return burst(head, [EFFECTS.spark], 4, 220);
    case 'bloomed': {
      const petals = burst(head, [FLOWER_ART[event.kind].petal], 10, 340);
      if (!event.isRare) return [ring(1.6), ...petals];
      return [
        ring(4),
        ring(2.6),
        ...petals,
        ...burst(head, [EFFECTS.spark], 36, 640),
        ...toCounter(head, 400, counter),
      ];
    }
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
