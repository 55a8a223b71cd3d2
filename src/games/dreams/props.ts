import type { GameProps, PlayedAs } from '../../shell/mount/props.ts';

export interface DreamsResult extends PlayedAs {
  /** Whole seconds of play since the dream began, over every sitting. */
  seconds: number;
  /** Stars found, out of nine, or out of those in a `room`. */
  stars: number;
}

/** `onStart` is called when a dream is begun or continued, and `onFinish` at the ending, or at a `room`'s end. */
export interface InYourDreamsProps extends GameProps<DreamsResult> {
  /** The code or the whole link of a room from the Dream Maker, to play in place of the story. */
  room?: string | null;
  /** The address of a page that opens rooms, such as an arcade's `/dreams/room`. Shared links lead there. */
  roomPage?: string | null;
}
