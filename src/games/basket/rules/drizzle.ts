import { toTicks } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import { lerp } from '../../../sim/math.ts';
import { between, shuffled } from '../../../sim/random.ts';
import { letFall, letGiantFall } from './director.ts';
import type { BasketEvent } from './events.ts';
import type { Field } from './field.ts';
import { repertoireFor, type Repertoire } from './repertoires.ts';
import { homeOf, type BasketState, type Cue, type Director } from './state.ts';
import {
  DRIZZLE_EDGE,
  DRIZZLE_LANE,
  DRIZZLE_POWER_SECONDS,
  DRIZZLE_SECONDS,
  DRIZZLE_SPEED,
  GIANT_HALF_WIDTH,
  SECONDS_BEFORE_POISON,
  TREAT_WAITS_SECONDS,
} from './tuning.ts';

/** What falls before a picnic: one slow treat at a time for each basket, and now and then something else between two. */
export function drizzle(state: BasketState, events: BasketEvent[]): void {
  const { director, field } = state;
  const speed = DRIZZLE_SPEED * field.fallScale;
  if (director.cues.length === 0) director.cues = plan(director, field, repertoireFor(state.baskets));
  while (director.cues[0] && director.cues[0].tick <= director.tick) {
    const { kind, x } = director.cues[0];
    if (kind === 'giant') letGiantFall(state, x, speed, TREAT_WAITS_SECONDS, events);
    else if (kind !== 'gap') letFall(state, kind, x, speed);
    director.cues.shift();
  }
  director.tick += 1;
}

function plan(director: Director, field: Field, { placesFor, secondsBetweenGiants }: Repertoire): Cue[] {
  const cues = planLanes(director, field).flatMap((cue) => {
    if (cue.kind !== 'treat') return cue;
    const places = placesFor(cue.x, field.width);
    // The middle lane is its own reflection, so there they fall side by side.
    const isShared = new Set(places).size < places.length;
    return places.map((x, seat) => ({ ...cue, x: isShared ? homeOf(field, seat, places.length) : x }));
  });
  if (secondsBetweenGiants === null || director.plannedUntil < director.nextGiant) return cues;

  // It has the sky to itself for two beats.
  const tick = director.plannedUntil;
  const margin = DRIZZLE_EDGE + GIANT_HALF_WIDTH;
  director.plannedUntil += 2 * toTicks(DRIZZLE_SECONDS);
  director.nextGiant = director.plannedUntil + toTicks(secondsBetweenGiants);
  return [...cues, { tick, kind: 'giant', x: between(director.random, margin, field.width - margin) }];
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
