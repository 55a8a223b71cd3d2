import { isSameData } from '../../../runtime/saves/format.ts';
import type { Seat } from '../../../sim/game.ts';
import { ticksToFinish, type DreamRecording, type Take } from '../rules/trial.ts';
import { isUnaided, type TrialResult } from '../trial-run.ts';
import { build } from './plan/build.ts';
import type { Plan } from './plan/plan.ts';

/** A room's way out, reached from its start without helpers. */
export interface Finish {
  ticks: number;
  seats: readonly Seat[];
  ghost: DreamRecording | null;
}

/** A room, which can be shared once it has a finish. */
export interface Made {
  plan: Plan;
  finish: Finish | null;
}

/** A finish holds for a room under any name, and for no other. */
export function isSameRoom(a: Plan, b: Plan): boolean {
  const partsOf = ({ look, tune, join, pages }: Plan) => [
    look,
    tune,
    join,
    pages.map(({ rows, signs }) => [rows, signs]),
  ];
  return isSameData(partsOf(a), partsOf(b));
}

/** Its maker's go, unless the rules have changed so that it no longer finishes. */
export function takeOf({ plan, finish }: Made): Take | undefined {
  if (!finish?.ghost) return undefined;
  const { seats, ghost: recording } = finish;
  return ticksToFinish(build(plan).room, seats, recording) === null ? undefined : { seats, recording };
}

/** The finish that stands after another go: the quickest that had no helpers. */
export function bestFinish(best: Finish | null, result: TrialResult, seats: readonly Seat[]): Finish | null {
  const isBetter = isUnaided(result) && result.ticks < (best?.ticks ?? Infinity);
  return isBetter ? { ticks: result.ticks, seats, ghost: result.recording } : best;
}
