import { times } from '../../../sim/lists.ts';
import { readRecording } from '../../../sim/recording-text.ts';
import { createState } from '../rules/room/level.ts';
import { newProgress, savePlace } from '../rules/room/progress.ts';
import type { Marker, Room, RoomId, Rooms } from '../rules/room/room.ts';
import { roomOf } from '../rules/room/world.ts';
import type { DreamState } from '../rules/state.ts';
import { ACTIONS, type DreamRecording } from '../rules/trial.ts';

/** The part of a section's recording that shows what one sign says. */
export interface Act {
  /** In ticks. */
  from: number;
  to: number;
  /** What he meets, which has to be shown with him: nightmares by their ids, and beds and trains by their places in the room. */
  nightmares: number[];
  beds: number[];
  trains: number[];
}

/** A bot's way through one section, from its lamp to the next. */
export interface Demo {
  recording: string;
  /** One for each of `signsIn`, or null where the bot could not do what it says. */
  acts: (Act | null)[];
}

/** A room's, by section id. */
export type Demos = Partial<Record<string, Demo>>;

const SEED = 1;

/** The state that a section's recording begins in: a new dream, at that lamp. */
export function createStage(rooms: Rooms, id: RoomId, section: number): DreamState {
  const progress = newProgress();
  savePlace({ rooms, progress }, id, section);
  progress.won = progress.reached.slice(0, -1);
  const seats = times(roomOf(rooms, id).players, () => ({ isGentle: false }));
  return createState(rooms, progress, SEED, seats);
}

export function signsIn({ markers }: Room, section: number): Marker[] {
  return markers.filter((marker) => marker.kind === 'sign' && marker.section === section);
}

export function recordingOf({ recording }: Demo): DreamRecording {
  return readRecording(recording, ACTIONS, Infinity) ?? [];
}
