import type { Game } from '../../shell/mount/game.ts';
import { CONTROLS } from './controls.ts';
import { LAND_NAMES } from './lands.ts';
import { BESTS, PICNICS } from './save.ts';

export const BASKET: Game = {
  id: 'basket',
  component: 'BasketAdventures',
  title: 'The Basket Adventures',
  tagline: 'Catch falling treats in four lands',
  description: 'Catch the falling treats, keep clear of the poison, and last as long as you can.',
  themes: LAND_NAMES,
  controls: CONTROLS,
  saves: [BESTS, PICNICS],
};
