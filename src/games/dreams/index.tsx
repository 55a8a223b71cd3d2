'use client';

import { GameMount } from '../../shell/mount/GameMount.tsx';
import { DREAMS } from './game.ts';
import type { InYourDreamsProps } from './props.ts';
import { SAVE_PICTURES } from './screens/SavePictures.tsx';
import { Screens } from './screens/Screens.tsx';

export type { DreamsResult, InYourDreamsProps } from './props.ts';

/** In Your Dreams: a sleepy sheep walks on clouds to win back his blanket. */
export function InYourDreams(props: InYourDreamsProps) {
  return (
    <GameMount game={DREAMS} savePictures={SAVE_PICTURES} props={props}>
      <Screens {...props} />
    </GameMount>
  );
}
