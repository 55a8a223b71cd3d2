import type { Game } from '../../shell/mount/game.ts';
import { CONTROLS, SEAT_KEYS } from './controls.ts';

export const FARM: Game = {
  id: 'farm',
  component: 'FlowerFarm',
  title: 'Flower Farm',
  tagline: 'Let’s grow, grow, grow!',
  description: 'Plant, water and collect flowers through a season in your own garden.',
  places: {
    home: {
      title: 'My home',
      description: 'Plant a garden of your own, cross new flowers, and see who comes to live there.',
      module: 'home/index.ts',
    },
  },
  controls: CONTROLS,
  seatKeys: SEAT_KEYS,
};
