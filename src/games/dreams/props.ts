import type { GameProps } from '../../shell/mount/props.ts';

export interface DreamsResult {
  /** Whole seconds of play since the dream began, over every sitting. */
  seconds: number;
  /** Stars found, out of nine. */
  stars: number;
}

/** `onStart` is called when a dream is begun or continued, and `onFinish` at the ending. */
export type InYourDreamsProps = GameProps<DreamsResult>;
