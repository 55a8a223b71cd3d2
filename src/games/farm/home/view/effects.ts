import { burst, spread, type Particle } from '../../../../runtime/canvas/particles.ts';
import type { Point } from '../../../../sim/game.ts';
import { times } from '../../../../sim/lists.ts';
import { BLOOMS } from '../art/blooms.ts';
import { BITS } from '../art/effects/index.ts';
import { dropsOf, petalsOf } from '../living/bloom.ts';
import type { HomeEvent, Thing } from '../rules/events.ts';
import type { Home, Placed } from '../rules/home.ts';
import { bedSpot, FARMER_SPOTS, HOUSE, PARCEL } from '../rules/layout.ts';
import { SIZES } from '../rules/sizes.ts';
import type { Shower } from './acts.ts';
import { budSpot } from './crossing.ts';
import { DECORATION_PROPS, HOUSE_PROPS, PARCEL_PROP, type Prop } from './props.ts';

const above = ({ x, y }: Point, height: number): Point => ({ x, y: y - height });

/** Hearts and puffs are drawn large, for other screens. */
const scaleOf = (picture: string) => (picture === BITS.heart ? 0.4 : picture === BITS.puff ? 0.7 : 1);

const WAYS: Record<Shower[0], (from: Point, picture: string, count: number, height?: number) => Particle[]> =
  {
    burst: (from, picture, count) => burst(from, [picture], count, 360),
    rise: ({ x, y }, picture, count) =>
      times(count, (index) => ({
        picture,
        x: x + spread(10),
        y,
        speedX: (index % 2 === 0 ? 30 : -30) + spread(20),
        speedY: -62 + spread(14),
        life: 1.2,
        delay: (index / count) * 0.8,
        scale: [0.7 * scaleOf(picture), 1.1 * scaleOf(picture)],
      })),
    drift: ({ x, y }, picture, count, height = 0) =>
      times(count, (index) => ({
        picture,
        x: x + spread(70),
        y: y + spread(26),
        speedX: 18 + spread(30),
        speedY: height / 2,
        spin: spread(4),
        life: 1.8,
        delay: (index / count) * 0.7,
      })),
  };

function showerOf({ act: { shower }, size }: Prop, foot: Point): Particle[] {
  if (!shower) return [];
  const [way, bit, count, x, y] = shower;
  return WAYS[way]({ x: foot.x + x * size, y: foot.y + y * size }, BITS[bit], count, -y * size);
}

const dust = ({ x, y }: Point, width: number) =>
  [-1, -0.4, 0.4, 1].map((side): Particle => ({
    picture: BITS.puff,
    x: x + side * width * 0.35,
    y: y - 8,
    speedX: side * 90,
    speedY: -26,
    life: 0.45,
    scale: [0.8, 0.3],
  }));

const dustOf = (placed: Placed) => dust(placed, SIZES[placed.decoration].width);
const ring = (at: Point, size: number, delay = 0): Particle => ({
  picture: BITS.ring,
  ...at,
  delay,
  life: 0.5,
  scale: [0.4, size],
});

function tapped(thing: Thing, { beds, placed }: Home): Particle[] {
  if (thing.type === 'house') return showerOf(HOUSE_PROPS.plain, HOUSE);
  if (thing.type === 'farmer') return WAYS.rise(above(FARMER_SPOTS[0], 130), BITS.heart, 2);
  if (thing.type === 'bed') {
    const flower = beds[thing.bed]?.flower;
    return flower ? petalsOf(flower, bedSpot(thing.bed)) : dust(bedSpot(thing.bed), 30);
  }
  const decoration = thing.type === 'decoration' ? placed.find(({ id }) => id === thing.id) : undefined;
  return decoration ? showerOf(DECORATION_PROPS[decoration.decoration], decoration) : [];
}

export function particlesOf(event: HomeEvent, home: Home): Particle[] {
  switch (event.type) {
    case 'tapped':
      return tapped(event.thing, home);
    case 'planted':
    case 'replanted':
      return [...dust(bedSpot(event.bed), 50), ...petalsOf(event.flower, bedSpot(event.bed))];
    case 'lifted':
      return dust(bedSpot(event.bed), 50);
    case 'watered': {
      const flower = home.beds[event.bed]?.flower;
      return flower ? dropsOf(flower, bedSpot(event.bed)) : [];
    }
    case 'budded':
      return WAYS.rise(above(budSpot(event.bed), 70), BITS.heart, 3);
    case 'crossed': {
      const head = above(budSpot(event.bed), 150);
      const petals = burst(head, [BLOOMS[event.cross].petal, BITS.spark], event.isNew ? 30 : 12, 560);
      return [ring(head, 3), ring(head, 4, 0.4), ...petals];
    }
    case 'placed':
      return [...dustOf(event.placed), ...burst(above(event.placed, 50), [BITS.spark], 8, 420)];
    case 'moved':
    case 'putAway':
      return dustOf(event.placed);
    case 'marked':
      return home.placed
        .filter(({ decoration }) => event.isMarked && decoration === event.decoration)
        .flatMap((placed) => WAYS.rise(above(placed, SIZES[placed.decoration].height * 0.7), BITS.heart, 4));
    case 'dressed':
      return event.part === 'paint'
        ? [-100, 0, 100].flatMap((x) => burst({ x: HOUSE.x + x, y: HOUSE.y - 150 }, [BITS.spark], 6, 460))
        : burst(above(FARMER_SPOTS[0], 90), [BITS.spark], 8, 380);
    case 'surpriseOpened':
      return [
        ring(above(PARCEL, 44), 2.6),
        ...showerOf(PARCEL_PROP, PARCEL),
        ...burst(above(PARCEL, 44), [BITS.blossom, BITS.butterfly, BITS.leaf], 18, 600),
      ];
    default:
      return [];
  }
}
