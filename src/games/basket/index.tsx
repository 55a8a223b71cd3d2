'use client';

import { GameMount } from '../../shell/mount/GameMount.tsx';
import { FORMATS } from './formats.ts';
import { BASKET } from './game.ts';
import { KeptProvider } from './prizes/context.tsx';
import type { BasketAdventuresProps } from './props.ts';
import { Places } from './screens/Places.tsx';
import { SAVE_PICTURES } from './screens/SavePictures.tsx';
import { BASKET_WORDS } from './words/index.ts';

export type { BasketAdventuresProps, BasketResult, BasketTheme } from './props.ts';

const SAVES = { formats: FORMATS, pictures: SAVE_PICTURES };

/** The Basket Adventures: catch falling treats, avoid poison, and last as long as you can. */
export function BasketAdventures(props: BasketAdventuresProps) {
  return (
    <GameMount game={BASKET} words={BASKET_WORDS} saves={SAVES} props={props}>
      <KeptProvider>
        <Places {...props} />
      </KeptProvider>
    </GameMount>
  );
}
