import { toTicks } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import { lerp } from '../../../sim/math.ts';
import { shuffled } from '../../../sim/random.ts';
import { letFall } from './director.ts';
import type { Field } from './field.ts';
import type { BasketState, Cue, Director } from './state.ts';
import {
  DRIZZLE_EDGE,
  DRIZZLE_LANE,
  DRIZZLE_POWER_SECONDS,
  DRIZZLE_SECONDS,
  DRIZZLE_SPEED,
  SECONDS_BEFORE_POISON,
} from './tuning.ts';

/** What falls before a picnic: one slow treat at a time, and now and then something else between two. */
export function drizzle(state: BasketState): void {
  const { director, field } = state;
  if (director.cues.length === 0) director.cues = planLanes(director, field);
  const [cue] = director.cues;
  if (cue && cue.kind !== 'gap' && cue.tick <= director.tick) {
    letFall(state, cue.kind, cue.x, DRIZZLE_SPEED * field.fallScale);
    director.cues.shift();
  }
  director.tick += 1;
}

/** A treat for every lane, in any order, so that no place is worth waiting in. */
function planLanes(director: Director, { width }: Field): Cue[] {
  const gaps = Math.floor((width - 2 * DRIZZLE_EDGE) / DRIZZLE_LANE);
  const lanes = shuffled(
    director.random,
    times(gaps + 1, (lane) => lerp(DRIZZLE_EDGE, width - DRIZZLE_EDGE, lane / gaps)),
  );
  const beat = toTicks(DRIZZLE_SECONDS);
  const start = director.plannedUntil;
  director.plannedUntil += lanes.length * beat;
  const cues = lanes.map((x, index): Cue => ({ tick: start + index * beat, kind: 'treat', x }));

  // It falls between the first two treats, in a lane that is neither's.
  const x = lanes.at(-1) ?? 0;
  const tick = start + beat / 2;
  if (tick >= director.nextPower) {
    cues.splice(1, 0, { tick, kind: 'power', x });
    director.nextPower = tick + toTicks(DRIZZLE_POWER_SECONDS);
  } else if (tick >= toTicks(SECONDS_BEFORE_POISON)) cues.splice(1, 0, { tick, kind: 'poison', x });
  return cues;
}
