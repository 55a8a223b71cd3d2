import type { Game } from '../../shell/mount/game.ts';
import { CONTROLS } from './controls.ts';
import { LAND_NAMES } from './lands.ts';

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
    daily: {
      title: 'Today’s run',
      description: 'One run with the basket each day, the same for everyone.',
      module: 'daily/index.ts',
    },
    challenge: {
      title: 'A challenge',
      description: 'A friend has sent you a run. Catch the same treats, and try to beat their ghost.',
      module: 'challenge/index.ts',
    },
  },
  controls: CONTROLS,
  seatKeys: [
    { left: ['a'], right: ['d'] },
    { left: ['arrowleft'], right: ['arrowright'] },
  ],
};
