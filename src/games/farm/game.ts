import type { Game } from '../../shell/mount/game.ts';
import { CONTROLS, SEAT_KEYS } from './controls.ts';

export const FARM: Game = {
  id: 'farm',
  component: 'FlowerFarm',
  places: {
    home: 'home/index.ts',
  },
  controls: CONTROLS,
  seatKeys: SEAT_KEYS,
};
