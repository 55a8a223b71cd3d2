'use client';

import { GameMount } from '../../shell/mount/GameMount.tsx';
import { FORMATS } from './formats.ts';
import { FARM } from './game.ts';
import type { FlowerFarmProps } from './props.ts';
import { SAVE_PICTURES } from './screens/SavePictures.tsx';
import { Screens } from './screens/Screens.tsx';
import { FARM_WORDS } from './words/index.ts';

export type { FarmResult, FlowerFarmProps } from './props.ts';

const SAVES = { formats: FORMATS, pictures: SAVE_PICTURES };

/** Flower Farm: plant, water and collect flowers through a season of three-minute waves. */
export function FlowerFarm(props: FlowerFarmProps) {
  return (
    <GameMount game={FARM} words={FARM_WORDS} saves={SAVES} props={props}>
      <Screens {...props} />
    </GameMount>
  );
}
