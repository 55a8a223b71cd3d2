'use client';

import { GameShell } from '../../shell/GameShell.tsx';
import type { BasketAdventuresProps } from './props.ts';
import { Adventure } from './screens/Adventure.tsx';

export type { BasketAdventuresProps, BasketResult, BasketTheme } from './props.ts';

/** The Basket Adventures: catch falling treats, avoid poison, and last as long as you can. */
export function BasketAdventures(props: BasketAdventuresProps) {
  return (
    <GameShell props={{ ...props, game: 'basket' }}>
      <Adventure {...props} />
    </GameShell>
  );
}
