import { createContext, use, useState } from 'react';

/** Somewhere in a game that has an address below the game's own. */
export interface Place {
  /** One of the game's `places`. */
  name: string;
  /** What follows `#` in its address, and so reaches no server. It may be empty. */
  code: string;
}

export interface Places {
  /** Null is the game's first screen. */
  here: Place | null;
  goTo: (place: Place | null) => void;
  /** A place's whole address, for a link. A game on a host's page has none. */
  addressOf?: (name: string) => string;
  /** The game is in another page's frame, which chose the place. */
  isFramed?: boolean;
}

/** The site keeps a game's place in the address. */
export const PlacesContext = createContext<Places | null>(null);

/** Where the game is. On a host's page it keeps that to itself, and never changes the URL. */
export function usePlaces(): Places {
  const [here, goTo] = useState<Place | null>(null);
  return use(PlacesContext) ?? { here, goTo };
}
