/** The things of a clock. Markers are known by their index in the room's. A list is replaced, and never changed. */
export interface Clockwork {
  /** Ticks left of turning over. */
  turning: number;
  /** The hourglasses, lamps and doors that somebody is at. Only coming to one turns the room. */
  touching: readonly number[];
  /** The hourglasses that have turned it, and the level's ticks when the last of them did. */
  used: readonly number[];
  usedAt: number;
  /** The tile indexes of tick and tock blocks that somebody is in the way of. */
  held: readonly number[];
  /** While the clock strikes: how many strokes there have been, and the ticks since the last. */
  striking: { strokes: number; ticks: number } | null;
  /** The sections whose great bell has been rung, and the level's ticks when the first was. */
  rung: readonly number[];
  dawnAt: number;
}

export function createClockwork(): Clockwork {
  return { turning: 0, touching: [], used: [], usedAt: 0, held: [], striking: null, rung: [], dawnAt: 0 };
}
