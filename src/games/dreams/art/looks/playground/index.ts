import { ANSWERS } from '../../../audio/answers.ts';
import type { Scenery } from '../../types.ts';
import mote from '../mote.svg';
import bunting from './bunting.svg';
import canvas from './canvas.svg';
import coaster from './coaster.svg';
import daisies from './daisies.svg';
import fair from './fair.svg';
import hedge from './hedge.svg';
import kites from './kites.svg';
import lanterns from './lanterns.svg';
import moonlight from './moonlight.svg';
import moons from './moons.svg';
import owls from './owls.svg';
import park from './park.svg';
import pinwheel from './pinwheel.svg';
import rabbits from './rabbits.svg';
import wheel from './wheel.svg';

/** The wheels' legs are part of the fair, so the wheels must keep pace with it and come round as often. */
const FAIR = { at: [0.5, 1], depth: 0.09 } as const;
const WHEEL = { ...FAIR, picture: wheel, every: [1400, 0] } as const;
/** These keep their places in the park. */
const IN_THE_PARK = { at: [0, 1], depth: 0.2, every: [1300, 0] } as const;

/** The room for two: a funfair under two moons, where everything comes in pairs. */
export const PLAYGROUND: Scenery = {
  backdrop: {
    sky: ['#0e1648', '#1a3380', '#2c5ca8', '#64acc8', '#b0e0d0'],
    isStarry: true,
    landmarks: [{ picture: moonlight, at: [0.76, 0.25] }],
    layers: [
      { picture: moons, at: [0.76, 0.25], depth: 0, every: [0, 0], answer: ANSWERS.wake, height: 130 },
      {
        picture: kites,
        at: [0.38, 0.3],
        depth: 0.03,
        every: [1300, 0],
        bob: 9,
        size: 0.8,
        answer: ANSWERS.chirrup,
        height: 110,
      },
      { picture: coaster, at: [0.5, 1], x: 250, y: -350, depth: 0.05, repeat: 'across', opaqueFrom: 170 },
      { ...WHEEL, x: -330, y: -320, spin: 0.06 },
      { ...WHEEL, x: -144, y: -258, spin: -0.1, size: 0.62 },
      { ...FAIR, picture: fair, x: -640, y: -440, repeat: 'across', opaqueFrom: 280 },
      { picture: bunting, at: [0, 0], depth: 0.14, repeat: 'across' },
      { picture: park, at: [0, 1], y: -250, depth: 0.2, repeat: 'across', opaqueFrom: 140 },
      { ...IN_THE_PARK, picture: owls, x: 300, y: -218, answer: ANSWERS.cuckoo, height: 26 },
      { ...IN_THE_PARK, picture: rabbits, x: 620, y: -142, angle: -0.2, answer: ANSWERS.seeSaw, height: 90 },
      { picture: hedge, at: [0, 1], y: -130, depth: 0.38, repeat: 'across', opaqueFrom: 80 },
    ],
    mote: { picture: mote, rise: 8 },
  },
  trimmings: { texture: canvas, sprigs: [pinwheel, daisies], pendant: lanterns },
};
