import type { Guest } from './guests.ts';
import type { Kind } from './kinds.ts';

/** What happened in a tick, for sound, particles and the album to answer. Plots and seats count from 0. */
export type FarmEvent =
  | { type: 'waveStarted' }
  | { type: 'joined'; seat: number }
  | { type: 'left'; seat: number }
  | { type: 'stepped'; seat: number }
  | { type: 'arrived'; seat: number; plot: number }
  | { type: 'kindChosen'; seat: number; kind: Kind }
  | { type: 'planted'; seat: number; plot: number }
  | { type: 'watered'; seat: number; plot: number }
  /** The last `watered` joined in with another farmer's. */
  | { type: 'wateredTogether'; plot: number; amount: number }
  | { type: 'sprouted'; plot: number }
  /** A sapling has opened, or a flower has turned rare. */
  | { type: 'bloomed'; plot: number; kind: Kind; isRare: boolean }
  | { type: 'thirsty'; plot: number }
  | { type: 'sparkled'; plot: number; amount: number }
  | { type: 'dug'; seat: number; plot: number }
  /** An action that the plot had no use for. */
  | { type: 'shrugged'; seat: number }
  /** A plant that needed nothing enjoyed the visit anyway. */
  | { type: 'tickled'; seat: number; plot: number; kind: Kind }
  /** More kinds are in bloom together than before: from 2 to 5. */
  | { type: 'mixGrew'; kinds: number }
  | { type: 'visitorLanded'; plot: number }
  | { type: 'visitorGreeted'; seat: number; plot: number; amount: number }
  | { type: 'guestAsked'; guest: Guest; wanted: Kind | null; isFirst: boolean }
  /** `side` is -1 or 1 if it hints at the left or the right, and otherwise 0. */
  | { type: 'guestDeclined'; guest: Guest; seat: number; plot: number; side: number }
  | { type: 'guestSettled'; guest: Guest; seat: number; plot: number; amount: number }
  | { type: 'guestLeft'; guest: Guest; from: number | null }
  | { type: 'homeSparkled'; amount: number }
  | { type: 'presentGiven'; kind: Kind }
  | { type: 'rainBegan' }
  | { type: 'duskFell' }
  | { type: 'starEarned'; stars: number }
  | { type: 'countdown'; secondsLeft: number }
  | { type: 'waveEnded'; wave: number; won: boolean; earned: number; stars: number }
  | { type: 'bought' }
  | { type: 'refunded' };
