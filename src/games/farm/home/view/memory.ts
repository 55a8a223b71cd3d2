import type { HomeEvent, Thing } from '../rules/events.ts';
import { HOUSE_ACT, ACTS } from './acts.ts';

/** A decoration by its id, a bed by its number, or one of a kind. */
export type Subject = `decoration ${number}` | `bed ${number}` | 'house' | 'farmer' | 'parcel';
type Happening = 'answered' | 'nudged' | 'planted' | 'watered' | 'budded';

/** When things last happened, which is all that the view keeps. */
export interface Memory {
  note: (event: HomeEvent, now: number) => void;
  at: (subject: Subject, happening: Happening) => number;
  /** Seconds since. The picture is up to a tick behind the events, so it may be 0 for a frame or two. */
  since: (subject: Subject, happening: Happening, time: number) => number;
}

const LONG_AGO = -1000;

export function createMemory(): Memory {
  const moments: Record<Happening, Map<Subject, number>> = {
    answered: new Map(),
    nudged: new Map(),
    planted: new Map(),
    watered: new Map(),
    budded: new Map(),
  };
  const at: Memory['at'] = (subject, happening) => moments[happening].get(subject) ?? LONG_AGO;

  /** Starting an answer again in mid-move would jolt it, so a second tap is only a nudge. */
  function touch(subject: Subject, seconds: number, now: number): void {
    moments.nudged.set(subject, now);
    if (now - at(subject, 'answered') >= seconds) moments.answered.set(subject, now);
  }

  function tap(thing: Thing, now: number): void {
    if (thing.type === 'decoration') touch(`decoration ${thing.id}`, ACTS[thing.decoration].seconds, now);
    if (thing.type === 'house') touch('house', HOUSE_ACT.seconds, now);
    if (thing.type === 'bed') touch(`bed ${thing.bed}`, 0, now);
    if (thing.type === 'farmer') touch('farmer', 0, now);
  }

  return {
    at,
    since: (subject, happening, time) => Math.max(time - at(subject, happening), 0),
    note(event, now) {
      switch (event.type) {
        case 'tapped':
          return tap(event.thing, now);
        case 'placed':
          return tap({ type: 'decoration', ...event.placed }, now);
        case 'moved':
          return void moments.nudged.set(`decoration ${event.placed.id}`, now);
        case 'planted':
        case 'replanted':
          return void moments.planted.set(`bed ${event.bed}`, now);
        case 'watered':
        case 'budded':
          return void moments[event.type].set(`bed ${event.bed}`, now);
        case 'crossed':
          return [event.bed, event.bed + 1].forEach((bed) => tap({ type: 'bed', bed }, now));
        case 'dressed':
          return tap({ type: event.part === 'paint' ? 'house' : 'farmer' }, now);
        case 'surpriseOpened':
          return touch('parcel', 0, now);
        default:
      }
    },
  };
}
