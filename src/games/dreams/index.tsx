'use client';

import { GameMount } from '../../shell/mount/GameMount.tsx';
import { DREAMS } from './game.ts';
import type { InYourDreamsProps } from './props.ts';
import { Places } from './screens/Places.tsx';
import { SAVE_PICTURES } from './screens/SavePictures.tsx';
import { WardrobeProvider } from './wardrobe/context.tsx';

export type { DreamsResult, InYourDreamsProps } from './props.ts';

/** In Your Dreams: a sleepy sheep walks on clouds to win back his blanket. */
export function InYourDreams(props: InYourDreamsProps) {
  return (
    <GameMount game={DREAMS} savePictures={SAVE_PICTURES} props={props}>
      <WardrobeProvider>
        <Places {...props} />
      </WardrobeProvider>
    </GameMount>
  );
}
