import type { RecentEvents } from '../../../runtime/canvas/recent-events.ts';
import type { Point } from '../../../sim/game.ts';
import type { LandArt, Scenery } from '../art/types.ts';
import type { BasketEvent } from '../rules/events.ts';
import type { Basket, BasketState } from '../rules/state.ts';
import type { Character } from './character.ts';
import type { Look } from './looks.ts';

/** What stays the same through a run. */
export interface Setting {
  state: BasketState;
  art: LandArt;
  look: Look;
  /** The picture of the land's giant treat. */
  giant: string;
  confetti: Scenery['confetti'];
  /** Where the score is shown. */
  counter: Point;
}

/** The instant that a frame shows, which lies between two ticks. */
export interface Moment extends Pick<Setting, 'state' | 'art' | 'look' | 'giant'> {
  /** By seat. */
  characters: readonly Character[];
  /** Seconds on the view's clock, which runs on after the game is over. */
  time: number;
  /** How many seconds the picture is behind `state`. A moving thing is drawn that far back along its way. */
  lag: number;
  recent: RecentEvents<BasketEvent>;
  isMotionReduced: boolean;
}

/** Where a basket is drawn. */
export const xOf = ({ x, velocity }: Basket, { lag }: Pick<Moment, 'lag'>) => x - velocity * lag;
