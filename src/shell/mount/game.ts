import type { Controls } from '../../runtime/input/bindings.ts';

interface PlacePage {
  title: string;
  description: string;
  /** The file in the game's folder that draws it, for its HTML to preload. */
  module: string;
}

/** What the shell and the site know of a game. It is plain data, so the build can read it too. */
export interface Game {
  /** The name of its folder, its address and subpath, and the value of `data-game`. */
  id: string;
  /** The name that its `index.tsx` exports it by. */
  component: string;
  title: string;
  /** A few words for the lobby, and a sentence for search engines. */
  tagline: string;
  description: string;
  /** Names by id, if it takes `theme` and `onThemeChange`. Each has an address below the game's. */
  themes?: Record<string, string>;
  /** Other addresses below the game's, by name. The game reads them with `usePlaces`. */
  places?: Record<string, PlacePage>;
  controls: Controls;
  /** For two at one keyboard: by seat, the keys of each action. */
  seatKeys?: readonly Partial<Record<string, readonly string[]>>[];
  /** Each player by touch needs buttons of her own, for which a phone has no room. */
  hasThumbButtons?: boolean;
}
