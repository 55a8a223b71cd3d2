import type { RecentEvents } from '../../../runtime/canvas/recent-events.ts';
import type { LandArt } from '../art/types.ts';
import type { BasketEvent } from '../rules/events.ts';
import type { BasketState } from '../rules/state.ts';

/** The instant that a frame shows, which lies between two ticks. */
export interface Moment {
  state: BasketState;
  art: LandArt;
  /** Seconds on the view's clock, which runs on after the game is over. */
  time: number;
  /** How many seconds the picture is behind `state`. A moving thing is drawn that far back along its way. */
  lag: number;
  basketX: number;
  recent: RecentEvents<BasketEvent>;
  isMotionReduced: boolean;
}
