'use client';

import { GameShell } from '../../shell/GameShell.tsx';
import type { InYourDreamsProps } from './props.ts';
import { Dreams } from './screens/Dreams.tsx';

export type { DreamsResult, InYourDreamsProps } from './props.ts';

/** In Your Dreams: a sleepy sheep walks on clouds to win back his blanket. */
export function InYourDreams(props: InYourDreamsProps) {
  return (
    <GameShell props={{ ...props, game: 'dreams' }}>
      <Dreams {...props} />
    </GameShell>
  );
}
