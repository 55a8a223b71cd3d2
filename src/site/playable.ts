import { lazy, type ComponentType } from 'react';
import type { Game } from '../shell/mount/game.ts';
import type { GameProps } from '../shell/mount/props.ts';
import { currentLanguage } from './chosen-language.ts';
import { wordsOf } from './game-words.ts';
import { GAMES } from './games.ts';

interface AnyGameProps extends GameProps<unknown> {
  room?: string;
  theme?: string | null;
  onThemeChange?: (theme: string | null) => void;
}

export interface Playable {
  game: Game;
  /** Its public component, which is downloaded with its words when it is first shown. */
  Component: ComponentType<AnyGameProps>;
}

export const PLAYABLES: Playable[] = GAMES.map((game) => ({
  game,
  Component: lazy(async () => {
    const [module] = await Promise.all([
      import(`../games/${game.id}/index.tsx`),
      wordsOf(game).read(currentLanguage()),
    ]);
    return { default: module[game.component] };
  }),
}));
