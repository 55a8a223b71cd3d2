import type { Game } from '../../shell/mount/game.ts';
import { CONTROLS, SEAT_KEYS } from './controls.ts';

export const DREAMS: Game = {
  id: 'dreams',
  component: 'InYourDreams',
  places: {
    maker: 'maker/Maker.tsx',
    room: 'maker/Maker.tsx',
  },
  controls: CONTROLS,
  seatKeys: SEAT_KEYS,
  hasThumbButtons: true,
};
