import type { Point } from '../../../../../sim/game.ts';
import { times } from '../../../../../sim/lists.ts';
import { clamp, ease, lerp } from '../../../../../sim/math.ts';
import { entryY, type Field } from '../../../rules/field.ts';
import { wave } from '../../rules/flights.ts';
import type { Drop, Spell } from '../../rules/script.ts';
import { across, type Note } from '../kit/notes.ts';
import { dropped, played, route } from '../kit/routes.ts';
import type { ShowScript } from '../show/act.ts';

/** The heights that a gust blows between, from 0 at the field's top to 1 at the rims. */
export const BANDS = {
  all: { top: 0, bottom: 1.3 },
  high: { top: 0.14, bottom: 0.5 },
  low: { top: 0.56, bottom: 1.3 },
};

export interface Gust extends Spell {
  /** Field widths a second, to the right. */
  push: number;
  band: keyof typeof BANDS;
}

/** A whirl about a point, or an updraught that rises from it. */
export interface Eddy extends Spell, Point {
  kind: 'whirl' | 'updraught';
  /** 1 is clockwise, or toward the right. */
  turn: number;
  radius: number;
}

export interface WindyScript extends ShowScript {
  gusts: readonly Gust[];
  eddies?: readonly Eddy[];
}

/** A gust shows itself this long before it blows. */
export const WARNING_SECONDS = 1.3;
const SWELL_SECONDS = 0.5;
const BAND_EDGE = 0.06;
const IN_SIGHT = 28;
const STEP_SECONDS = 1 / 20;
/** An updraught turns things back this far above the rims. */
export const UPDRAUGHT_FOOT = 105;

export function gust(at: number, until: number, push: number, band: Gust['band'] = 'all'): Gust {
  return { at, until, push, band };
}

export function strengthOf({ at, until }: Spell, seconds: number): number {
  return ease(seconds, at, at + SWELL_SECONDS) * ease(seconds, until, until - SWELL_SECONDS);
}

/** Units a second, to the right. */
export function windAt({ width, rimY }: Field, gusts: readonly Gust[], seconds: number, y: number): number {
  let wind = 0;
  for (const each of gusts) {
    const { top, bottom } = BANDS[each.band];
    const within =
      ease(y / rimY, top - BAND_EDGE, top + BAND_EDGE) *
      ease(y / rimY, bottom + BAND_EDGE, bottom - BAND_EDGE);
    wind += each.push * width * strengthOf(each, seconds) * within;
  }
  return wind;
}

/** The wind that bends what falls pushes the baskets too. */
export function windy(field: Field, gusts: readonly Gust[]): Pick<WindyScript, 'gusts' | 'drift'> {
  return { gusts, drift: (seconds) => windAt(field, gusts, seconds, field.rimY) };
}

/** Falls through the gusts, from as far upwind as it takes to land on its note. */
export function blown(field: Field, gusts: readonly Gust[], note: Note, speed: number): Drop {
  const drop = dropped(field, note, speed);
  let carried = 0;
  const shifts = times(Math.ceil(drop.seconds / STEP_SECONDS) + 2, (step) => {
    const age = (step - 0.5) * STEP_SECONDS;
    return (carried += windAt(field, gusts, drop.at + age, drop.path(age, 0).y) * STEP_SECONDS);
  });
  function shiftAt(age: number): number {
    const step = Math.floor(age / STEP_SECONDS);
    return lerp(shifts[step] ?? carried, shifts[step + 1] ?? carried, age / STEP_SECONDS - step);
  }
  const atRim = shiftAt(note.at - drop.at);
  return {
    ...drop,
    path(age, aim) {
      const { x, y } = drop.path(age, aim);
      // What would come from beyond the field keeps to its edge, where every screen shows it.
      return { x: clamp(x + shiftAt(age) - atRim, IN_SIGHT, field.width - IN_SIGHT), y };
    },
  };
}

type Swirl = Omit<Eddy, keyof Spell>;

/** Once round, from its downward side. */
function loopOf({ x, y, turn, radius }: Swirl): Point[] {
  // The corners are pulled in, because `wave` is a little fuller than a sine.
  return times(9, (eighth) => {
    const reach = radius * (eighth % 2 ? 0.94 : 1);
    return { x: x + turn * reach * wave(eighth / 8 + 0.25), y: y + reach * wave(eighth / 8) };
  });
}

/** Down almost to the baskets, and up again. */
function hairpinOf({ rimY }: Field, { x, y, turn, radius }: Swirl, toX: number): Point[] {
  const side = (turn * radius) / 2;
  const crest = rimY * 0.24;
  return [
    { x: x - side, y: y - 120 },
    { x: x - side, y: y - radius },
    { x, y },
    { x: x + side, y: y - radius },
    { x: x + side, y: crest + 70 },
    { x: lerp(x + side, toX, 0.5), y: crest },
  ];
}

/** Goes by way of an eddy, from the sky unless it is thrown `from` somewhere. */
export function swirled(field: Field, eddy: Swirl, note: Note, seconds: number, from?: Point): Drop {
  const x = across(field, note.x);
  const turns = eddy.kind === 'whirl' ? loopOf(eddy) : hairpinOf(field, eddy, x);
  const last = turns.at(-1) ?? eddy;
  const start = from ?? { x: turns[0]?.x ?? x, y: entryY(field) };
  const down = [
    { x: lerp(last.x, x, 0.88), y: lerp(last.y, field.rimY, 0.5) },
    { x, y: field.rimY },
    { x, y: field.groundY },
  ];
  return played(field, note, route([start, ...turns, ...down], seconds));
}
