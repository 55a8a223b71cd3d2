import { TICK_SECONDS, toTicks } from '../../../sim/game.ts';
import { between, shuffled } from '../../../sim/random.ts';
import { boldness, fallSpeed, ramp } from './difficulty.ts';
import type { BasketEvent } from './events.ts';
import { ENTRY_CLEARANCE, entryY, type Field } from './field.ts';
import type { Formation } from './formations.ts';
import { repertoireFor, type Repertoire } from './repertoires.ts';
import type { BasketState, Cue, Director, ThingKind } from './state.ts';
import { planStrays } from './strays.ts';
import {
  BEAT_SECONDS,
  BREATHER_SECONDS,
  CHASE_SPEED,
  GIANT_WAITS_SECONDS,
  POISON_SPACING_SECONDS,
  SECONDS_BETWEEN_BREATHERS,
  SECONDS_BETWEEN_POWERS,
  WALL_WARNING_SECONDS,
} from './tuning.ts';

/** Poison any nearer to an edge would be half out of the picture. */
const EDGE = 18;

/** Plans the next formation when the last has run out, and lets fall whatever is due. */
export function direct(state: BasketState, events: BasketEvent[]): void {
  const { director, field } = state;
  if (director.cues.length === 0) planNext(director, field, repertoireFor(state.baskets));
  while (director.cues[0] && director.cues[0].tick <= director.tick) {
    release(state, director.cues[0], events);
    director.cues.shift();
  }
  director.tick += 1;
}

function release(state: BasketState, { kind, x }: Cue, events: BasketEvent[]): void {
  const { director, field } = state;
  const speed = fallSpeed(field, director.tick);
  if (kind === 'gap') {
    // A wall with two gaps is announced once.
    if (!events.some(({ type }) => type === 'wallAhead')) events.push({ type: 'wallAhead' });
    state.gaps.push({
      x,
      ticksLeft: toTicks(WALL_WARNING_SECONDS + (field.groundY - entryY(field)) / speed),
    });
  } else if (kind === 'giant') {
    letGiantFall(state, x, speed, GIANT_WAITS_SECONDS, events);
  } else {
    letFall(state, kind, x, speed);
  }
}

export function letFall(
  { things, director, field }: BasketState,
  kind: ThingKind,
  x: number,
  speed: number,
): void {
  things.push({ id: director.nextId++, kind, x, y: entryY(field), speed, waited: 0 });
}

export function letGiantFall(
  { giants, field }: BasketState,
  x: number,
  speed: number,
  waitSeconds: number,
  events: BasketEvent[],
): void {
  giants.push({ x, y: entryY(field) - ENTRY_CLEARANCE, speed, ticksLeft: toTicks(waitSeconds) });
  events.push({ type: 'giantAhead' });
}

function planNext(director: Director, field: Field, { formations, placesFor }: Repertoire): void {
  if (director.plannedUntil >= director.nextBreather) {
    director.plannedUntil += toTicks(BREATHER_SECONDS);
    director.nextStray += toTicks(BREATHER_SECONDS);
    director.nextBreather = director.plannedUntil + toTicks(SECONDS_BETWEEN_BREATHERS);
  }

  const now = director.plannedUntil;
  const beat = ramp(BEAT_SECONDS, now);
  const chaseSpeed = ramp(CHASE_SPEED, now);
  const formation = dealFormation(director, formations);
  const drops = formation
    .draw({
      random: director.random,
      width: field.width,
      seconds: now * TICK_SECONDS,
      boldness: boldness(now),
      fallSpeed: fallSpeed(field, now),
      beat,
      stride: beat * chaseSpeed,
    })
    .filter(({ x }) => x >= EDGE && x <= field.width - EDGE)
    .sort((a, b) => a.at - b.at);

  // It starts once a basket that followed the last formation has had time to get here.
  const entryX = drops.find(({ kind }) => kind === 'treat')?.x ?? director.exitX;
  const travel =
    Math.min(...placesFor(entryX, field.width).map((x) => Math.abs(x - director.exitX))) / chaseSpeed;
  const start = now + toTicks(Math.max(travel, beat, 2 * POISON_SPACING_SECONDS));
  const cues = drops.map(({ at, kind, x }): Cue => ({ tick: start + toTicks(at), kind, x }));
  const treats = cues.filter(({ kind }, index) => kind === 'treat' && !drops[index]?.isReflection);
  const entry: Cue = { tick: now, kind: 'treat', x: director.exitX };
  const exit = treats.at(-1) ?? entry;

  const spacing = toTicks(POISON_SPACING_SECONDS);
  const strays = planStrays(
    director,
    field,
    [entry, ...treats],
    placesFor,
    formation.strays ? exit.tick : start - spacing,
  );
  if (!formation.strays) director.nextStray = Math.max(director.nextStray, exit.tick + spacing);

  // The power-up is the prize at the end of each trail.
  if (formation.strays && exit.tick >= director.nextPower) {
    for (const cue of cues) if (cue.tick === exit.tick) cue.kind = 'power';
    director.nextPower = exit.tick + toTicks(between(director.random, ...SECONDS_BETWEEN_POWERS));
  }

  director.cues = [...cues, ...strays].sort((a, b) => a.tick - b.tick);
  director.plannedUntil = exit.tick;
  director.exitX = exit.x;
}

function dealFormation(director: Director, formations: Repertoire['formations']): Formation {
  const next = formations[director.formations.pop() ?? ''];
  if (next) return next;
  const seconds = director.plannedUntil * TICK_SECONDS;
  const names = Object.entries(formations).flatMap(([name, { from }]) => (from <= seconds ? name : []));
  director.formations = shuffled(director.random, names);
  return dealFormation(director, formations);
}
