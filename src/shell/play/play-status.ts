import { createContext, use } from 'react';
import type { PlayStatus } from '../../runtime/scene.ts';
import type { Hold } from '../mount/store.ts';

interface Circumstances {
  /** The game's own screen is the one where it is played. */
  isInRun: boolean;
  hold: Hold;
  isHeldByHost: boolean;
  /** Some screen lies over the game's own. */
  isOverlaid: boolean;
}

/** The one answer to "is it running?". */
export function statusOf({ isInRun, hold, isHeldByHost, isOverlaid }: Circumstances): PlayStatus {
  if (isInRun && (hold === 'paused' || isHeldByHost)) return 'paused';
  if (!isInRun || isOverlaid) return 'covered';
  return hold === 'countingIn' ? 'countingIn' : 'playing';
}

export const PlayStatusContext = createContext<PlayStatus>('covered');

export const usePlayStatus = () => use(PlayStatusContext);

/** Whether the player's keys and fingers belong to the game, and not to a menu. */
export const isLive = (status: PlayStatus) => status === 'playing' || status === 'countingIn';
