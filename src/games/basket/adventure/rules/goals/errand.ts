import type { Point } from '../../../../../sim/game.ts';
import type { AdventureEvent } from '../events.ts';
import type { Spell } from '../script.ts';
import type { AdventureState, Flier } from '../state.ts';

/** The rules of one goal. */
export interface Errand {
  /** The count of a try that misses nothing. Where every treat counts, showers come on top. */
  most: number;
  /** Whether a treat is worth going for. A magnet draws these, and missing one ends a streak. */
  wants: (state: AdventureState, treat: Flier) => boolean;
  /** Where a basket should be besides, if anywhere, at `seconds`. */
  placeFor?: (state: AdventureState, seat: number, seconds: number) => number | undefined;
  /** Keeps count, from the state and the tick's events so far. */
  follow: (state: AdventureState, events: AdventureEvent[]) => void;
}

export function count({ progress }: AdventureState, { x, y }: Point, events: AdventureEvent[]): void {
  events.push({ type: 'counted', count: ++progress.count, at: { x, y } });
}

export const isDuring = (seconds: number, { at, until }: Spell) => seconds >= at && seconds < until;

/** Notes which spell is on, and returns it if it has only just begun. */
export function noteSpell<Each extends Spell>(
  { progress, clock }: AdventureState,
  spells: readonly Each[],
  events: AdventureEvent[],
): Each | undefined {
  const before = progress.spell;
  const spell = spells.findIndex((each) => isDuring(clock, each));
  progress.spell = spell < 0 ? null : spell;
  if (spell < 0 || spell === before) return undefined;
  events.push({ type: 'spellBegan', spell });
  return spells[spell];
}

export const takenIn = (events: readonly AdventureEvent[]) =>
  events.filter((event) => event.type === 'treatTaken');
