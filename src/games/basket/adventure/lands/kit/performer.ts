import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { createRecentEvents } from '../../../../../runtime/canvas/recent-events.ts';
import { wobble } from '../../../../../runtime/canvas/wobble.ts';
import { ease, FULL_CIRCLE, lerp } from '../../../../../sim/math.ts';
import type { Moment } from '../../../view/moment.ts';
import type { AdventureEvent } from '../../rules/events.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { clockOf } from '../land.ts';
import { FINALE, PARTS, type Act, type Stance } from './act.ts';

export type Face = 'calm' | 'blink' | 'keen' | 'glad' | 'oops';

/** How a set piece's character looks in one frame. Shares run from 0 to 1. */
export interface Manner extends Stance {
  /** The stop's clock. */
  seconds: number;
  /** For what moves all the time. It stands still under reduced motion. */
  time: number;
  /** How many parts have begun, and how long ago the last did. */
  part: number;
  sincePart: number;
  face: Face;
  /** She starts as small as the backdrop's creatures, and comes forward. */
  growth: number;
  /** How fast she is travelling. */
  hurry: number;
  /** Falls to -1 as she winds up, and swings past 0 as she lets go. */
  swing: number;
  /** A hop of joy at a catch. */
  cheer: number;
  /** A start when a basket is hit, which rings either way. */
  fright: number;
  /** The angle of the somersault that begins a new part. */
  tumble: number;
  bow: number;
}

const WIND_UP_SECONDS = 0.32;
const BLINK = { every: 2.9, seconds: 0.13 };

const isCatch = ({ type }: AdventureEvent) => type === 'counted';
const isHit = ({ type }: AdventureEvent) => type === 'poisonCaught' || type === 'dizzied';
const isNewPart = (event: AdventureEvent) => event.type === 'spellBegan' && event.spell > 0;
const arch = (age: number, seconds: number) => (age < seconds ? Math.sin((age / seconds) * Math.PI) : 0);

function swingOf({ throws }: Act, seconds: number): number {
  let [back, forth] = [0, 0];
  for (const at of throws) {
    back = Math.max(back, ease(seconds, at - WIND_UP_SECONDS, at - 0.08) * ease(seconds, at, at - 0.08));
    if (seconds >= at) forth = Math.max(forth, arch(seconds - at, 0.22));
  }
  return forth * 0.6 - back;
}

/** Turns a script's act, and what the players do, into a character's manner. */
export function createPerformer(plan: Plan, state: AdventureState, act: Act) {
  const recent = createRecentEvents<AdventureEvent>();
  let finaleAt = Infinity;

  return {
    update(events: readonly AdventureEvent[], now: number): void {
      recent.note(events, now);
      // She bows however soon the try ends.
      if (state.isOver || state.clock >= FINALE) finaleAt = Math.min(finaleAt, now);
    },

    mannerAt(moment: Moment): Manner {
      const { time, isMotionReduced } = moment;
      const seconds = clockOf(plan, state, moment);
      const stance = act.stanceAt(seconds);
      const [caught, hit, part] = [
        recent.since(time, isCatch),
        recent.since(time, isHit),
        recent.since(time, isNewPart),
      ];
      const begun = PARTS.filter(({ at }) => at <= seconds);
      const finale = time - finaleAt;
      const swing = state.isOver ? 0 : swingOf(act, seconds);
      const bow = ease(finale, 0.9, 1.4) * ease(finale, 2.5, 2);
      const motion = isMotionReduced ? 0 : 1;
      const faces: [Face, boolean][] = [
        ['blink', bow > 0.5],
        ['oops', hit < 0.9],
        ['glad', finale > 0 || part < 1 || caught < 0.3],
        ['keen', swing < -0.3],
        ['blink', time % BLINK.every < BLINK.seconds],
      ];
      return {
        ...stance,
        seconds,
        part: begun.length,
        sincePart: state.isOver ? Infinity : seconds - (begun.at(-1)?.at ?? -Infinity),
        time: time * motion,
        face: faces.find(([, isOn]) => isOn)?.[0] ?? 'calm',
        growth: lerp(0.45, 1, ease(seconds, 0.8, PARTS[0].at)),
        hurry: Math.min(Math.abs(act.stanceAt(seconds + 0.1).x - stance.x) / 12, state.isOver ? 0 : 1),
        swing,
        cheer: motion * (finale > 2.5 ? Math.abs(Math.sin((finale - 2.5) * 6)) : arch(caught, 0.3)),
        fright: motion * wobble(hit / 1.6),
        tumble: motion * ((ease(part, 0, 0.8) + ease(finale, 0, 0.8)) % 1) * -FULL_CIRCLE,
        bow,
      };
    },
  };
}

/** A picture, and where its middle is from the joint that it turns about. */
export type Limb = readonly [picture: string, x: number, y: number];

/** Draws with the origin moved to a joint, and turned. */
export function atJoint({ context }: Painter, x: number, y: number, angle: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  draw();
  context.restore();
}

export function drawLimb(painter: Painter, limb: Limb, x = 0, y = 0, angle = 0): void {
  atJoint(painter, x, y, angle, () => painter.sprite(...limb));
}
