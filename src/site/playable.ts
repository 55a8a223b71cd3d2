import { lazy, type ComponentType } from 'react';
import type { Game } from '../shell/mount/game.ts';
import type { GameProps } from '../shell/mount/props.ts';
import { GAMES } from './games.ts';

interface AnyGameProps extends GameProps<unknown> {
  room?: string;
  theme?: string | null;
  onThemeChange?: (theme: string | null) => void;
}

export interface Playable {
  game: Game;
  /** Its public component, which is downloaded when it is first shown. */
  Component: ComponentType<AnyGameProps>;
}

export const PLAYABLES: Playable[] = GAMES.map((game) => ({
  game,
  Component: lazy(async () => ({ default: (await import(`../games/${game.id}/index.tsx`))[game.component] })),
}));
