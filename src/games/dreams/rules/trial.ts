import type { Seat } from '../../../sim/game.ts';
import { inputsOf, type Recording } from '../../../sim/recording.ts';
import { createState } from './room/level.ts';
import { newProgress } from './room/progress.ts';
import type { Room } from './room/room.ts';
import type { Action, Command, DreamState } from './state.ts';
import { step } from './step.ts';

// A trial is one room played by itself, from its first lamp to its way out: a race, or a room that a child has made.

export type DreamRecording = Recording<Action, Command>;

/** In the order that a recording's text knows them by, which must never change. */
export const ACTIONS: readonly Action[] = ['left', 'right', 'jump', 'swing'];

/** A go at a trial. With the room, it is the whole of it. */
export interface Take {
  seats: readonly Seat[];
  recording: DreamRecording;
}

const ROOM_ID = 'trial';
/** Every trial of a room begins alike, so that a recording is the whole of it. */
const SEED = 1;

export function createTrial(room: Room, seats: readonly Seat[]): DreamState {
  return createState({ [ROOM_ID]: room }, { ...newProgress(), room: ROOM_ID }, SEED, seats);
}

/** The ticks in which a recording finishes a room, or null if it does not. */
export function ticksToFinish(room: Room, seats: readonly Seat[], recording: DreamRecording): number | null {
  const state = createTrial(room, seats);
  for (const inputs of inputsOf(recording)) {
    step(state, inputs);
    if (state.isOver) return state.progress.ticks;
  }
  return null;
}
