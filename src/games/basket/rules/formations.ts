import { times } from '../../../sim/lists.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import { between, shuffled, type Random } from '../../../sim/random.ts';
import { SHOWER_COLUMN, SHOWER_ROW, SHOWERS } from './showers.ts';
import {
  BASKET_HALF_WIDTH,
  POISON_SPACING_SECONDS,
  WALL_RUN_UP_SECONDS,
  WALL_WARNING_SECONDS,
} from './tuning.ts';

/** What a formation is drawn to fit. */
export interface Conditions {
  random: Random;
  width: number;
  /** How far into the run it is, as a time and from 0 to 1. */
  seconds: number;
  boldness: number;
  fallSpeed: number;
  /** Seconds between treats in a line. */
  beat: number;
  /** How far a line of treats may move sideways in a beat. */
  stride: number;
}

export interface Drop {
  /** Seconds from the formation's start. */
  at: number;
  kind: 'treat' | 'poison' | 'gap' | 'giant';
  x: number;
  /** It is the second basket's, and no part of the first one's way. */
  isReflection?: boolean;
}

export interface Formation {
  /** Seconds into a run from which it is dealt. */
  from: number;
  /** Whether stray poison may fall beside it. */
  strays: boolean;
  draw: (conditions: Conditions) => Drop[];
}

/** Less than twice the reach of poison, so that nothing slips between two bricks. */
export const WALL_BRICK = 62;

export const treat = (at: number, x: number): Drop => ({ at, kind: 'treat', x });
export const poison = (at: number, x: number): Drop => ({ at, kind: 'poison', x });

/** Places a shape anywhere it fits, facing either way: returns the x for each offset from 0 to `span`. */
function place({ random, width }: Conditions, span: number): (offset: number) => number {
  const left = between(random, BASKET_HALF_WIDTH, width - BASKET_HALF_WIDTH - span);
  const mirrored = between(random, 0, 1) < 0.5;
  return (offset) => left + (mirrored ? span - offset : offset);
}

/** As many as `count` rounds to, each of which may be several drops. */
export function repeat(count: number, make: (index: number) => Drop | Drop[]): Drop[] {
  return times(Math.round(count), make).flat();
}

function room({ width }: Conditions): number {
  return width - 2 * BASKET_HALF_WIDTH;
}

/** A slanting line. */
function trail(conditions: Conditions): Drop[] {
  const count = Math.round(lerp(6, 14, conditions.boldness));
  const step = Math.min(conditions.stride * between(conditions.random, 0.6, 1), room(conditions) / count);
  const x = place(conditions, step * (count - 1));
  return repeat(count, (index) => treat(index * conditions.beat, x(index * step)));
}

/** Single treats, a dash apart. */
function hops(conditions: Conditions): Drop[] {
  const span = Math.min(conditions.stride * 2.5, room(conditions));
  const x = place(conditions, span);
  return repeat(lerp(3, 7, conditions.boldness), (index) =>
    treat(
      index * conditions.beat * 2.5,
      x(Math.abs((index % 2) * span - between(conditions.random, 0, span / 4))),
    ),
  );
}

function zigzag(conditions: Conditions): Drop[] {
  const leg = conditions.boldness < 0.3 ? 3 : 4;
  const step = Math.min(conditions.stride * 0.9, room(conditions) / leg);
  const x = place(conditions, step * leg);
  const legs = Math.round(lerp(3, 6, conditions.boldness));
  return repeat(legs * leg + 1, (index) =>
    treat(index * conditions.beat, x(Math.abs((index % (2 * leg)) - leg) * step)),
  );
}

/** Out and back along a curve. */
function swoop(conditions: Conditions): Drop[] {
  const half = Math.round(lerp(4, 9, conditions.boldness));
  const span = Math.min((conditions.stride * half) / 1.8, room(conditions));
  const x = place(conditions, span);
  return repeat(half * 2 + 1, (index) => {
    const fromTip = (index - half) / half;
    return treat(index * conditions.beat, x(span * fromTip * fromTip));
  });
}

/** A downpour in the shape of a picture, wider than the basket. */
function shower(conditions: Conditions): Drop[] {
  const rows =
    shuffled(conditions.random, SHOWERS).find(({ from }) => from <= conditions.seconds)?.rows ?? [];
  const x = place(conditions, (Math.max(...rows.map((row) => row.length)) - 1) * SHOWER_COLUMN);
  return [...rows]
    .reverse()
    .flatMap((row, index) =>
      [...row.matchAll(/o/g)].map((mark) =>
        treat((index * SHOWER_ROW) / conditions.fallSpeed, x(mark.index * SHOWER_COLUMN)),
      ),
    );
}

/** A slalom: every other treat has poison on both sides. */
function gates(conditions: Conditions): Drop[] {
  const halfGate = lerp(135, 74, conditions.boldness);
  const beat = Math.max(conditions.beat * 1.9, POISON_SPACING_SECONDS);
  const span = Math.min(conditions.stride * 2.3, room(conditions) / 2);
  const x = place(conditions, span);
  return repeat(2 * Math.round(lerp(2, 6, conditions.boldness)) - 1, (index) => {
    const centre = x((Math.abs((index % 4) - 2) * span) / 2);
    const posts = index % 2 === 0 ? [centre - halfGate, centre + halfGate] : [];
    return [treat(index * beat, centre), ...posts.map((post) => poison(index * beat, post))];
  });
}

/** Two lanes that swap: each short line of treats ends in poison, and carries on in the other lane. */
function weave(conditions: Conditions): Drop[] {
  const apart = 130;
  const x = place(conditions, apart);
  const swap = Math.max(conditions.beat * 2.2, POISON_SPACING_SECONDS + 0.05);
  const length = 2 * conditions.beat + swap;
  const lines = Math.round(lerp(2, 6, conditions.boldness));
  return repeat(lines, (line) => {
    const at = line * length;
    const lane = x((line % 2) * apart);
    const treats = repeat(3, (index) => treat(at + index * conditions.beat, lane));
    return line < lines - 1 ? [...treats, poison(at + length, lane)] : treats;
  });
}

/** The light on a wall's gap, and the line of treats that leads through it. */
export function wayThrough({ beat }: Conditions, gap: number): Drop[] {
  const at = WALL_RUN_UP_SECONDS;
  const leadIn = Math.floor(at / (beat * 1.5));
  return [
    { at: at - WALL_WARNING_SECONDS, kind: 'gap', x: gap },
    ...repeat(leadIn + 1, (index) => treat(at - index * beat * 1.5, gap)),
  ];
}

/** Poison from side to side, with one gap. */
function wall(conditions: Conditions): Drop[] {
  const halfGap = lerp(130, 76, conditions.boldness);
  const gap = clamp(between(conditions.random, 0, conditions.width), halfGap, conditions.width - halfGap);
  const at = WALL_RUN_UP_SECONDS;
  return [
    ...wayThrough(conditions, gap),
    ...repeat(conditions.width / WALL_BRICK, (index) => {
      const offset = halfGap + index * WALL_BRICK;
      return [poison(at, gap - offset), poison(at, gap + offset)];
    }),
  ];
}

export const FORMATIONS = {
  trail: { from: 0, strays: true, draw: trail },
  hops: { from: 0, strays: true, draw: hops },
  swoop: { from: 0, strays: true, draw: swoop },
  zigzag: { from: 0, strays: true, draw: zigzag },
  shower: { from: 0, strays: false, draw: shower },
  wall: { from: 15, strays: false, draw: wall },
  weave: { from: 40, strays: false, draw: weave },
  gates: { from: 30, strays: false, draw: gates },
} satisfies Record<string, Formation>;
