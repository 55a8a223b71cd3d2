import { TICK_SECONDS, toTicks } from '../../../sim/game.ts';
import { between, shuffled } from '../../../sim/random.ts';
import { boldness, fallSpeed, ramp } from './difficulty.ts';
import type { BasketEvent } from './events.ts';
import type { Field } from './field.ts';
import { FORMATIONS, type FormationName } from './formations.ts';
import type { BasketState, Cue, Director, ThingKind } from './state.ts';
import { planStrays } from './strays.ts';
import {
  BEAT_SECONDS,
  BREATHER_SECONDS,
  CHASE_SPEED,
  POISON_SPACING_SECONDS,
  SECONDS_BETWEEN_BREATHERS,
  SECONDS_BETWEEN_POWERS,
  WALL_WARNING_SECONDS,
} from './tuning.ts';

/** Things start this far above the scenery, so that no screen sees one appear. */
const ENTRY_CLEARANCE = 50;
/** Poison any nearer to an edge would be half out of the picture. */
const EDGE = 18;

/** Plans the next formation when the last has run out, and lets fall whatever is due. */
export function direct(state: BasketState, events: BasketEvent[]): void {
  const { director, field } = state;
  if (director.cues.length === 0) planNext(director, field);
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
    state.gaps.push({
      x,
      ticksLeft: toTicks(WALL_WARNING_SECONDS + (field.groundY - entryY(field)) / speed),
    });
    events.push({ type: 'wallAhead' });
  } else {
    letFall(state, kind, x, speed);
  }
}

const entryY = (field: Field) => -field.margin.top - ENTRY_CLEARANCE;

export function letFall(
  { things, director, field }: BasketState,
  kind: ThingKind,
  x: number,
  speed: number,
): void {
  things.push({ id: director.nextId++, kind, x, y: entryY(field), speed, waited: 0 });
}

function planNext(director: Director, field: Field): void {
  if (director.plannedUntil >= director.nextBreather) {
    director.plannedUntil += toTicks(BREATHER_SECONDS);
    director.nextStray += toTicks(BREATHER_SECONDS);
    director.nextBreather = director.plannedUntil + toTicks(SECONDS_BETWEEN_BREATHERS);
  }

  const now = director.plannedUntil;
  const beat = ramp(BEAT_SECONDS, now);
  const chaseSpeed = ramp(CHASE_SPEED, now);
  const formation = FORMATIONS[dealFormation(director)];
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
  const travel = Math.abs(entryX - director.exitX) / chaseSpeed;
  const start = now + toTicks(Math.max(travel, beat, 2 * POISON_SPACING_SECONDS));
  const cues = drops.map(({ at, kind, x }): Cue => ({ tick: start + toTicks(at), kind, x }));
  const treats = cues.filter(({ kind }) => kind === 'treat');
  const entry: Cue = { tick: now, kind: 'treat', x: director.exitX };
  const exit = treats.at(-1) ?? entry;

  const spacing = toTicks(POISON_SPACING_SECONDS);
  const strays = planStrays(
    director,
    field,
    [entry, ...treats],
    formation.strays ? exit.tick : start - spacing,
  );
  if (!formation.strays) director.nextStray = Math.max(director.nextStray, exit.tick + spacing);

  // The power-up is the prize at the end of a trail.
  if (formation.strays && exit.tick >= director.nextPower) {
    exit.kind = 'power';
    director.nextPower = exit.tick + toTicks(between(director.random, ...SECONDS_BETWEEN_POWERS));
  }

  director.cues = [...cues, ...strays].sort((a, b) => a.tick - b.tick);
  director.plannedUntil = exit.tick;
  director.exitX = exit.x;
}

function dealFormation(director: Director): FormationName {
  const next = director.formations.pop();
  if (next) return next;
  const seconds = director.plannedUntil * TICK_SECONDS;
  const names = Object.keys(FORMATIONS) as FormationName[];
  director.formations = shuffled(
    director.random,
    names.filter((name) => FORMATIONS[name].from <= seconds),
  );
  return dealFormation(director);
}
