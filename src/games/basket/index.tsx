'use client';

import { GameShell } from '../../shell/GameShell.tsx';
import { CONTROLS } from './controls.ts';
import type { BasketAdventuresProps } from './props.ts';
import { SAVES } from './save.ts';
import { Adventure } from './screens/Adventure.tsx';

export type { BasketAdventuresProps, BasketResult, BasketTheme } from './props.ts';

const GAME = { id: 'basket', controls: CONTROLS, saves: SAVES };

/** The Basket Adventures: catch falling treats, avoid poison, and last as long as you can. */
export function BasketAdventures(props: BasketAdventuresProps) {
  return (
    <GameShell game={GAME} props={props}>
      <Adventure {...props} />
    </GameShell>
  );
}
