import type { Game } from '../../shell/mount/game.ts';
import { JOURNEYS } from './adventure/save.ts';
import { CONTROLS } from './controls.ts';
import { LAND_NAMES } from './lands.ts';
import { BESTS, PICNICS, TOGETHER } from './save.ts';

export const BASKET: Game = {
  id: 'basket',
  component: 'BasketAdventures',
  title: 'The Basket Adventures',
  tagline: 'Catch falling treats in four lands',
  description: 'Catch the falling treats, keep clear of the poison, and last as long as you can.',
  themes: LAND_NAMES,
  places: {
    adventure: {
      title: 'The adventure',
      description: 'Follow the path through four lands with the basket, and win stars at twenty stops.',
      module: 'adventure/index.ts',
    },
  },
  controls: CONTROLS,
  seatKeys: [
    { left: ['a'], right: ['d'] },
    { left: ['arrowleft'], right: ['arrowright'] },
  ],
  saves: [BESTS, PICNICS, TOGETHER, JOURNEYS],
};
