import { burst, spread, type Particle } from '../../../runtime/canvas/particles.ts';
import type { Point } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import { EFFECTS } from '../art/effects/index.ts';
import { pictureOf } from '../art/index.ts';
import { PICNIC_PICTURES } from '../art/picnic/index.ts';
import { PAIR_PICTURES } from '../art/together/index.ts';
import type { BasketEvent } from '../rules/events.ts';
import type { BasketState } from '../rules/state.ts';
import { cheer, floatAway, shareOut } from './giant-effects.ts';
import type { Setting } from './moment.ts';
import { mouthOf } from './picnic.ts';
import { slideX } from './things.ts';

function ring({ x, y }: Point, from: number, to: number): Particle {
  return { picture: EFFECTS.ring, x, y, life: 0.32, scale: [from, to] };
}

/** The mouth of the basket that an event is about, or of each if it is everybody's. */
function mouthsOf(event: BasketEvent, { baskets, field }: BasketState): Point[] {
  return baskets
    .filter(({ seat }) => !('seat' in event) || event.seat === seat)
    .map(({ x }) => ({ x, y: field.rimY - 14 }));
}

/** Particles that tell the player what happened. */
export function signsOf(event: BasketEvent, setting: Setting): Particle[] {
  if (event.type === 'giantCaught') return shareOut(event.giant, setting);
  if (event.type === 'giantLeft') return floatAway(event.giant, setting);
  if (!('thing' in event)) return [];
  const { thing } = event;
  const { state, art } = setting;
  const { field } = state;
  const [basket = thing] = mouthsOf(event, state);
  const picture = pictureOf(art, thing);
  const away = thing.x < basket.x ? -1 : 1;
  const { thingSize, showsPoints } = setting.look;

  switch (event.type) {
    case 'treatCaught':
      if (!showsPoints) {
        // It hops in, from however far off it was reached.
        const goal = { x: basket.x, y: field.rimY - 24 };
        return [{ picture, x: thing.x, y: thing.y, speedY: -520, life: 0.35, scale: [thingSize, 0.6], goal }];
      }
      return [
        {
          picture: EFFECTS.ten,
          x: thing.x + away * 58,
          y: field.rimY - 70,
          speedY: -110,
          life: 0.5,
          scale: [1, 0.85],
        },
      ];
    case 'vanished':
      return [{ picture, x: thing.x, y: thing.y, life: 0.3, scale: [thingSize, 0.2] }, ring(thing, 0.4, 1)];
    case 'dizzied':
    case 'poisonBounced':
      return [
        {
          picture,
          x: thing.x,
          y: thing.y - 20,
          speedX: away * 300,
          speedY: -520,
          gravity: 1500,
          spin: away * 9,
          life: 0.75,
          scale: [0.92, 0.6],
        },
        ring({ x: thing.x, y: field.rimY - 10 }, 0.3, 0.9),
      ];
    case 'poisonCaught':
      // It bursts where a treat would sink in, and the heart that it cost is knocked out of the basket.
      return [
        { picture, x: thing.x, y: thing.y - 38, life: 0.25, scale: [1.1, 1.8] },
        {
          picture: EFFECTS.heartLost,
          x: basket.x,
          y: field.rimY - 60,
          speedY: -430,
          gravity: 620,
          spin: 0.6,
          life: 1,
          scale: [1.2, 1.8],
        },
      ];
    case 'landed': {
      const x = slideX({ state, lag: 0 }, thing.x, thing.y);
      const puff = {
        picture: EFFECTS.puff,
        x,
        y: field.groundY,
        speedY: -25,
        life: 0.35,
        scale: [0.9, 0.3],
      } as const;
      const hop = {
        picture,
        x,
        y: field.groundY,
        speedY: -140,
        gravity: 900,
        life: 0.22,
        scale: [0.9, 0.3],
      } as const;
      return [...(thing.kind === 'poison' ? [] : [hop]), { ...puff, speedX: -80 }, { ...puff, speedX: 80 }];
    }
    case 'powerCaught':
      return state.baskets.map(({ x }) => ring({ x, y: field.rimY }, 0.6, 2.6));
  }
}

/** Particles that only celebrate, which reduced motion leaves out. A streak makes more of them. */
export function flourishesOf(event: BasketEvent, setting: Setting): Particle[] {
  const { state, confetti } = setting;
  switch (event.type) {
    case 'bumped':
      return [
        {
          picture: PAIR_PICTURES.heart,
          x: event.x,
          y: state.field.rimY - 60,
          speedY: -130,
          life: 0.7,
          scale: [0.6, 1.3],
        },
      ];
    case 'giantCaught':
      return cheer(event.giant, setting);
    case 'treatEaten': {
      const { x, y } = mouthOf(state, event.guest);
      return [
        {
          picture: PICNIC_PICTURES.heart,
          x: x + spread(40),
          y: y - 70,
          speedY: -90,
          life: 0.9,
          scale: [0.5, 1],
        },
      ];
    }
    case 'guestsThanked':
      return times(4, (guest) =>
        burst(mouthOf(state, guest), [PICNIC_PICTURES.heart, ...confetti], 12, 680),
      ).flat();
    default:
      return mouthsOf(event, state).flatMap((mouth) => flourishesAt(mouth, event, setting));
  }
}

function flourishesAt(
  mouth: Point,
  event: BasketEvent,
  { state, art, confetti, counter }: Setting,
): Particle[] {
  switch (event.type) {
    case 'treatCaught': {
      const joy = Math.min(event.streak / 20, 1);
      return [
        ...burst(mouth, confetti, Math.round(3 + joy * 4), 260 + joy * 110),
        {
          picture: pictureOf(art, event.thing),
          scale: [0.5, 0.25],
          ...mouth,
          speedX: spread(420),
          speedY: -260,
          spin: 6,
          life: 0.5,
          goal: counter,
        },
      ];
    }
    case 'streakMilestone':
      return [
        ring(mouth, 0.5, 2),
        ...burst(
          mouth,
          [EFFECTS.spark, ...confetti],
          Math.min(8 + event.streak, 30) / state.baskets.length,
          560,
        ),
      ];
    case 'powerCaught':
      return burst(mouth, [EFFECTS.spark], 18, 480);
    case 'poisonCaught':
      return burst(mouth, [EFFECTS.fume], 9, 330);
    case 'dizzied':
      return burst(mouth, [EFFECTS.spark], 6, 300);
    case 'basketFull':
      return [ring(mouth, 0.5, 3), ...burst(mouth, [EFFECTS.spark, ...confetti], 30, 700)];
    case 'immunityEnded':
      return [ring(mouth, 1.8, 2.5), ...burst({ x: mouth.x, y: mouth.y - 60 }, [EFFECTS.spark], 8, 220)];
    default:
      return [];
  }
}
