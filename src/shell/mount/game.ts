import type { Controls } from '../../runtime/input/bindings.ts';

/**
 * What the shell and the site know of a game. It is plain data, so the build can read it too.
 * Its title, and those of its themes and places, are the `card` section of its words.
 */
export interface Game {
  /** The name of its folder, its address and subpath, and the value of `data-game`. */
  id: string;
  /** The name that its `index.tsx` exports it by. */
  component: string;
  /** If it takes `theme` and `onThemeChange`. Each has an address below the game's. */
  themes?: readonly string[];
  /**
   * Other addresses below the game's, which it reads with `usePlaces`. Each name has the file in the game's folder
   * that draws it, for its HTML to preload.
   */
  places?: Record<string, string>;
  controls: Controls;
  /** For two at one keyboard: by seat, the keys of each action. */
  seatKeys?: readonly Partial<Record<string, readonly string[]>>[];
  /** Each player by touch needs buttons of her own, for which a phone has no room. */
  hasThumbButtons?: boolean;
}
