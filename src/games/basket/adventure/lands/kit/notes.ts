import { times } from '../../../../../sim/lists.ts';
import { clamp, ease, lerp } from '../../../../../sim/math.ts';
import type { Field } from '../../../rules/field.ts';
import type { ThingKind } from '../../../rules/state.ts';
import type { Conditions, Script } from '../../rules/script.ts';

/** When and where a thing reaches the rims. A stop is composed of these, and its land works out how they get there. */
export interface Note {
  at: number;
  /** From 0 at the left to 1 at the right. */
  x: number;
  kind: ThingKind;
  look?: string;
  trail?: number;
}

const EDGE = 48;
/** The most that a zigzag swings to each side. */
const ZIGZAG = { units: 150, share: 0.29 };
const CLEARANCE = { seconds: 0.45, units: 110 };

/** A basket covers a third of the upright field, so there things keep further from the middle. */
export function across({ width, height }: Field, share: number): number {
  return lerp(EDGE, width - EDGE, height > width ? ease(share, 0, 1) : share);
}

/** One after another, `gap` seconds apart, taking the looks in turn. */
export function treats(at: number, gap: number, places: number[], ...looks: string[]): Note[] {
  return places.map((x, index) => ({
    at: at + index * gap,
    x,
    kind: 'treat',
    look: looks[index % looks.length],
  }));
}

/** Writes trails. In gentle play each keeps only its last three treats. */
export function ribbonsFor({ isGentle }: Conditions) {
  return (at: number, gap: number, places: number[], look: string): Note[] =>
    treats(at, gap, places, look)
      .slice(isGentle ? -3 : 0)
      .map((note) => ({ ...note, trail: at }));
}

/** Places that go from side to side of `middle`, about as far apart in either shape. */
export function zigzag({ width }: Field, middle: number, count: number, way: 1 | -1 = 1): number[] {
  const swing = Math.min(ZIGZAG.units / (width - 2 * EDGE), ZIGZAG.share);
  return times(count, (index) => clamp(middle, swing, 1 - swing) + (index % 2 ? -way : way) * swing);
}

export function poisons(at: number, gap: number, places: number[]): Note[] {
  return places.map((x, index) => ({ at: at + index * gap, x, kind: 'poison' }));
}

/** Without a look, it is the land's immunity. */
export function power(at: number, x: number, look?: 'magnet' | 'wide'): Note[] {
  return [{ at, x, kind: 'power', look }];
}

/** Gentle play keeps every other danger. */
export function thinned<Danger>({ isGentle }: Conditions, dangers: readonly Danger[]): Danger[] {
  return dangers.filter((_, index) => !isGentle || index % 2 === 0);
}

/** Whether a basket can take one and leave the other. */
export function isClear(field: Field, a: Note, b: Note): boolean {
  const apart = Math.abs(across(field, a.x) - across(field, b.x));
  return Math.abs(a.at - b.at) > CLEARANCE.seconds || apart > CLEARANCE.units;
}

/** Fits phrases to the players. A second basket gets each treat again on the other side, where that is safe. */
export function arrange(conditions: Conditions, phrases: readonly Note[][]): Note[] {
  const { field, baskets } = conditions;
  const notes = phrases.flat();
  const dangers = thinned(conditions, notes.filter(isPoison));
  const isSafe = (note: Note) => dangers.every((danger) => isClear(field, danger, note));
  const echoes = notes
    .filter(({ kind }) => baskets > 1 && kind === 'treat')
    .map((note) => ({ ...note, x: 1 - note.x, trail: note.trail && -note.trail }));
  return [...notes.filter((note) => !isPoison(note)), ...dangers, ...echoes.filter(isSafe)];
}

type Shares = NonNullable<Script['shares']>;

/** The upright field is quicker to cross, so it asks for more. Two have twice as much falling, and may let more by. */
export function sharesFor(
  { shape, baskets }: Conditions,
  shares: Record<'wide' | 'tall' | 'pair', Shares>,
): Shares {
  return shares[baskets > 1 ? 'pair' : shape];
}

const isPoison = ({ kind }: Note) => kind === 'poison';
