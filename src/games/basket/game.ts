import type { Game } from '../../shell/mount/game.ts';
import { CONTROLS } from './controls.ts';
import { LANDS } from './lands.ts';

export const BASKET: Game = {
  id: 'basket',
  component: 'BasketAdventures',
  themes: LANDS,
  places: {
    adventure: 'adventure/index.ts',
    daily: 'daily/index.ts',
    challenge: 'challenge/index.ts',
  },
  controls: CONTROLS,
  seatKeys: [
    { left: ['a'], right: ['d'] },
    { left: ['arrowleft'], right: ['arrowright'] },
  ],
};
