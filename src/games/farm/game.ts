import type { Game } from '../../shell/mount/game.ts';
import { CONTROLS, SEAT_KEYS } from './controls.ts';
import { HOME } from './home/save.ts';
import { ALBUM, GARDEN_SAVE, GENTLE_BEST, GENTLE_GARDEN_SAVE, SHARED_BESTS } from './save.ts';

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
  saves: [GARDEN_SAVE, ALBUM, GENTLE_GARDEN_SAVE, GENTLE_BEST, SHARED_BESTS, HOME],
};
