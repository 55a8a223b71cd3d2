'use client';

import { GameShell } from '../../shell/GameShell.tsx';
import { DREAMS } from './game.ts';
import type { InYourDreamsProps } from './props.ts';
import { Screens } from './screens/Screens.tsx';

export type { DreamsResult, InYourDreamsProps } from './props.ts';

/** In Your Dreams: a sleepy sheep walks on clouds to win back his blanket. */
export function InYourDreams(props: InYourDreamsProps) {
  return (
    <GameShell game={DREAMS} props={props}>
      <Screens {...props} />
    </GameShell>
  );
}
