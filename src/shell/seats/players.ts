import { createContext } from 'react';
import type { Partner } from './seating.ts';

/** One of the people who share a device. */
export interface Player extends Partner {
  storageKey: string;
  /** Her face, once that has arrived. */
  picture: string | undefined;
  name: string;
}

/** The site's players, the one at the first seat included. An embed has none. */
export const PlayersContext = createContext<readonly Player[]>([]);
