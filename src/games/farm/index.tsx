'use client';

import { GameMount } from '../../shell/mount/GameMount.tsx';
import { FARM } from './game.ts';
import type { FlowerFarmProps } from './props.ts';
import { SAVE_PICTURES } from './screens/SavePictures.tsx';
import { Screens } from './screens/Screens.tsx';

export type { FarmResult, FlowerFarmProps } from './props.ts';

/** Flower Farm: plant, water and collect flowers through a season of three-minute waves. */
export function FlowerFarm(props: FlowerFarmProps) {
  return (
    <GameMount game={FARM} savePictures={SAVE_PICTURES} props={props}>
      <Screens {...props} />
    </GameMount>
  );
}
