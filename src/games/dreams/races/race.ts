import type { Save } from '../../../runtime/saves/storage.ts';
import { toTicks, type Seat } from '../../../sim/game.ts';
import { readRecording, writeRecording } from '../../../sim/recording-text.ts';
import type { Room, RoomId } from '../rules/room/room.ts';
import { ACTIONS, ticksToFinish, type Take } from '../rules/trial.ts';
import { isUnaided, type TrialResult } from '../trial-run.ts';
import { medalsFor, targetsFor } from './medals.ts';
import { raceId, RACES, type Best, type Bests } from './save.ts';

export interface Race {
  id: RoomId;
  room: Room;
  seats: readonly Seat[];
}

/** How a race went. */
export interface Outcome {
  ticks: number;
  /** The medals that this time wins. */
  medals: number;
  targets: readonly number[];
  /** The best until now. */
  before: Best | undefined;
  /** Why it is not kept, if it is not. */
  help: 'assists' | 'speed' | 'seats' | null;
}

/** A longer go keeps its time, and has no ghost. */
const LONGEST_GHOST = toTicks(15 * 60);

/** The ghost to race. One that no longer finishes is dropped from the save, and its time and medals stay. */
export function rivalFor(
  { id, room, seats }: Race,
  save: Pick<Save<Bests>, 'read' | 'update'>,
): Take | undefined {
  const name = raceId(id, seats);
  const best = save.read()[name];
  if (!best?.ghost) return undefined;
  const recording = readRecording(best.ghost.recording, ACTIONS, LONGEST_GHOST);
  if (recording && ticksToFinish(room, best.ghost.seats, recording) !== null)
    return { seats: best.ghost.seats, recording };
  save.update((bests) => ({ ...bests, [name]: { ...best, ghost: null } }));
  return undefined;
}

function helpIn(result: TrialResult): Outcome['help'] {
  if (isUnaided(result)) return null;
  if (result.isAssisted) return 'assists';
  return result.isReseated ? 'seats' : 'speed';
}

/** Keeps whatever is better about a finish that was made without helpers. */
export function finishRace(
  { id, seats }: Race,
  result: TrialResult,
  save: Pick<Save<Bests>, 'read' | 'update'>,
): Outcome {
  const { ticks } = result;
  const name = raceId(id, seats);
  const targets = targetsFor(id, seats);
  const outcome = {
    ticks,
    medals: medalsFor(ticks, targets),
    targets,
    before: save.read()[name],
    help: helpIn(result),
  };
  if (outcome.help) return outcome;
  const ghost =
    ticks <= LONGEST_GHOST ? { ticks, seats, recording: writeRecording(result.recording, ACTIONS) } : null;
  save.update((bests) => RACES.merge(bests, { [name]: { ticks, medals: outcome.medals, ghost } }));
  return outcome;
}
