import type { Game } from '../../shell/mount/game.ts';
import { CONTROLS, SEAT_KEYS } from './controls.ts';

export const DREAMS: Game = {
  id: 'dreams',
  component: 'InYourDreams',
  title: 'In Your Dreams',
  tagline: 'Walk on clouds with a sleepy sheep',
  description: 'Walk on clouds with P.J., a sleepy sheep, and win back his magic blanket.',
  places: {
    maker: {
      title: 'The Dream Maker',
      description: 'Build a room for P.J. out of pictures, play it, and send it to a friend.',
      module: 'maker/Maker.tsx',
    },
    room: {
      title: 'A room for you',
      description: 'Somebody has made you a room in the Dream Maker. Can you find the way out?',
      module: 'maker/Maker.tsx',
    },
  },
  controls: CONTROLS,
  seatKeys: SEAT_KEYS,
  hasThumbButtons: true,
};
