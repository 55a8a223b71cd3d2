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
  | { type: 'rainBegan' }
  | { type: 'duskFell' }
  | { type: 'starEarned'; stars: number }
  | { type: 'countdown'; secondsLeft: number }
  | { type: 'waveEnded'; wave: number; won: boolean; earned: number; stars: number }
  | { type: 'bought' }
  | { type: 'refunded' };
