import type { GameProps, PlayedAs } from '../../shell/mount/props.ts';

export interface DreamsResult extends PlayedAs {
  /** Whole seconds of play since the dream began, over every sitting. */
  seconds: number;
  /** Stars found, out of nine. */
  stars: number;
}

/** `onStart` is called when a dream is begun or continued, and `onFinish` at the ending. */
export type InYourDreamsProps = GameProps<DreamsResult>;
