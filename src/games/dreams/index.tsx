'use client';

import { GameShell } from '../../shell/GameShell.tsx';
import { CONTROLS } from './controls.ts';
import type { InYourDreamsProps } from './props.ts';
import { SAVES } from './save.ts';
import { Dreams } from './screens/Dreams.tsx';

export type { DreamsResult, InYourDreamsProps } from './props.ts';

const GAME = { id: 'dreams', controls: CONTROLS, saves: SAVES };

/** In Your Dreams: a sleepy sheep walks on clouds to win back his blanket. */
export function InYourDreams(props: InYourDreamsProps) {
  return (
    <GameShell game={GAME} props={props}>
      <Dreams {...props} />
    </GameShell>
  );
}
