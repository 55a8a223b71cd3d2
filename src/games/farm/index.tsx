'use client';

import { GameShell } from '../../shell/GameShell.tsx';
import { CONTROLS } from './controls.ts';
import type { FlowerFarmProps } from './props.ts';
import { SAVES } from './save.ts';
import { Farm } from './screens/Farm.tsx';

export type { FarmResult, FlowerFarmProps } from './props.ts';

const GAME = { id: 'farm', controls: CONTROLS, saves: SAVES };

/** Flower Farm: plant, water and collect flowers through a season of three-minute waves. */
export function FlowerFarm(props: FlowerFarmProps) {
  return (
    <GameShell game={GAME} props={props}>
      <Farm {...props} />
    </GameShell>
  );
}
