import type { Kind } from './kinds.ts';

/** What happened in a tick, for sound, particles and the album to answer. Plots count from 0, left to right. */
export type FarmEvent =
  | { type: 'waveStarted' }
  | { type: 'stepped' }
  | { type: 'arrived'; plot: number }
  | { type: 'kindChosen'; kind: Kind }
  | { type: 'planted'; plot: number }
  | { type: 'watered'; plot: number }
  | { type: 'sprouted'; plot: number }
  | { type: 'bloomed'; plot: number; kind: Kind; isRare: boolean }
  | { type: 'thirsty'; plot: number }
  | { type: 'sparkled'; plot: number; amount: number }
  | { type: 'dug'; plot: number }
  /** An action that the plot had no use for. */
  | { type: 'shrugged' }
  /** A plant that needed nothing enjoyed the visit anyway. */
  | { type: 'tickled'; plot: number; kind: Kind }
  /** More kinds are in bloom together than before: from 2 to 5. */
  | { type: 'mixGrew'; kinds: number }
  | { type: 'visitorLanded'; plot: number }
  | { type: 'visitorGreeted'; plot: number; amount: number }
  | { type: 'rainBegan' }
  | { type: 'duskFell' }
  | { type: 'starEarned'; stars: number }
  | { type: 'countdown'; secondsLeft: number }
  | { type: 'waveEnded'; wave: number; won: boolean; earned: number; stars: number }
  | { type: 'bought' }
  | { type: 'refunded' };
