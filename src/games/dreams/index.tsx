'use client';

import { GameMount } from '../../shell/mount/GameMount.tsx';
import { FORMATS } from './formats.ts';
import { DREAMS } from './game.ts';
import type { InYourDreamsProps } from './props.ts';
import { Places } from './screens/Places.tsx';
import { SAVE_PICTURES } from './screens/SavePictures.tsx';
import { WardrobeProvider } from './wardrobe/context.tsx';
import { DREAMS_WORDS } from './words/index.ts';

export type { DreamsResult, InYourDreamsProps } from './props.ts';

const SAVES = { formats: FORMATS, pictures: SAVE_PICTURES };

/** In Your Dreams: a sleepy sheep walks on clouds to win back his blanket. */
export function InYourDreams(props: InYourDreamsProps) {
  return (
    <GameMount game={DREAMS} words={DREAMS_WORDS} saves={SAVES} props={props}>
      <WardrobeProvider>
        <Places {...props} />
      </WardrobeProvider>
    </GameMount>
  );
}
