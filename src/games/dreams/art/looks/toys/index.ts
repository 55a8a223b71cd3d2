import { ANSWERS } from '../../../audio/answers.ts';
import type { Scenery } from '../../types.ts';
import beam from './beam.svg';
import bookmark from './bookmark.svg';
import bunny from './bunny.svg';
import clutter from './clutter.svg';
import crayon from './crayon.svg';
import fluff from './fluff.svg';
import leg from './leg.svg';
import mote from './mote.svg';
import mouse from './mouse.svg';
import skirting from './skirting.svg';
import slats from './slats.svg';
import teddy from './teddy.svg';
import thread from './thread.svg';

/** These keep their places on the skirting board, and in the clutter. */
const BY_THE_WALL = { at: [0.66, 1], depth: 0.06, every: [1700, 0] } as const;
const BUNNY = {
  picture: bunny,
  at: [0, 1],
  depth: 0.2,
  every: [1500, 0],
  answer: ANSWERS.bounce,
  height: 50,
} as const;

/** Under the Bed: a huge teddy and lost things, by torchlight. */
export const TOYS: Scenery = {
  backdrop: {
    sky: ['#082434', '#104454', '#1c6068', '#2a7c7c'],
    isStarry: false,
    landmarks: [{ picture: beam, at: [1, 0.5], x: -620 }],
    layers: [
      { picture: skirting, at: [0.66, 1], x: -690, y: -290, depth: 0.06, repeat: 'across', opaqueFrom: 65 },
      { ...BY_THE_WALL, picture: mouse, x: -360, y: -158, answer: ANSWERS.squeak, height: 30 },
      { ...BY_THE_WALL, picture: teddy, y: -270, answer: ANSWERS.chuckle, height: 260 },
      { picture: clutter, at: [0, 1], y: -280, depth: 0.2, repeat: 'across', opaqueFrom: 145 },
      { ...BUNNY, x: 340, y: -171 },
      { ...BUNNY, x: 1330, y: -163, size: 0.8 },
      { picture: leg, at: [0.04, 1], y: -1200, depth: 0.32, repeat: 'once', spacing: 900 },
      { picture: fluff, at: [0, 1], y: -150, depth: 0.42, repeat: 'across', opaqueFrom: 85 },
      { picture: slats, at: [0, 0], depth: 0.36, repeat: 'across' },
    ],
    mote: { picture: mote, rise: -4 },
  },
  trimmings: { sprigs: [thread, crayon], pendant: bookmark },
};
