import type { Places } from '../../shell/mount/places.ts';
import type { GameProps, PlayedAs } from '../../shell/mount/props.ts';
import type { Land } from './lands.ts';

/** One of the four lands. */
export type BasketTheme = Land;

export interface BasketResult extends PlayedAs {
  theme: BasketTheme;
  score: number;
  /** Whole seconds survived, or taken to fill the basket in gentle play. */
  seconds: number;
}

export interface BasketAdventuresProps extends GameProps<BasketResult> {
  /** The land to show, or `null` for the menu. Leave it out and the game keeps track. Changing it ends a run. */
  theme?: BasketTheme | null;
  /** The land to open on, when `theme` is left out. */
  defaultTheme?: BasketTheme | null;
  /** Called when the player chooses a land, and with `null` when they go back to the menu. */
  onThemeChange?: (theme: BasketTheme | null) => void;
  /** The address of an arcade's `/basket/challenge`. Without it, a host's page offers no challenge to send. */
  challengePage?: string | null;
}

/** What the classic game, and each place beside it, is given. */
export interface PlaceProps extends BasketAdventuresProps {
  places: Places;
}
