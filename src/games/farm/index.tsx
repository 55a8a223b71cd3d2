'use client';

import { GameShell } from '../../shell/GameShell.tsx';
import type { FlowerFarmProps } from './props.ts';
import { Farm } from './screens/Farm.tsx';

export type { FarmResult, FlowerFarmProps } from './props.ts';

/** Flower Farm: plant, water and collect flowers through a season of three-minute waves. */
export function FlowerFarm(props: FlowerFarmProps) {
  return (
    <GameShell props={{ ...props, game: 'farm' }}>
      <Farm {...props} />
    </GameShell>
  );
}
