import { ANSWERS } from '../../../audio/answers.ts';
import type { Scenery } from '../../types.ts';
import aurora from './aurora.svg';
import canopy from './canopy.svg';
import deer from './deer.svg';
import earth from './earth.svg';
import ferns from './ferns.svg';
import fiddlehead from './fiddlehead.svg';
import glimmer from './glimmer.svg';
import glowcaps from './glowcaps.svg';
import ivy from './ivy.svg';
import moonAwake from './moon-awake.svg';
import moon from './moon.svg';
import owlAwake from './owl-awake.svg';
import owl from './owl.svg';
import pines from './pines.svg';
import snail from './snail.svg';
import toadstools from './toadstools.svg';
import tree from './tree.svg';
import trunk from './trunk.svg';

// Each creature keeps pace with what it sits on, and comes round as often.
const TREE = { at: [0.66, 1], depth: 0.03 } as const;
const TREE_SPACING = 1100;
const BANK = { at: [0, 1], depth: 0.2 } as const;
const BANK_SPACING = 1300;
const ON_THE_BANK = { ...BANK, every: [BANK_SPACING, 0] } as const;
const CANOPY = { at: [0, 0], depth: 0.28 } as const;

/** The Lantern Wood: the moon asleep in a great tree, over a village of toadstools. */
export const WOODS: Scenery = {
  backdrop: {
    sky: ['#1a1258', '#2c2c88', '#2c68a4', '#58c0b4', '#b4f4cc'],
    isStarry: true,
    landmarks: [{ picture: aurora, at: [0.4, 0.3] }],
    layers: [
      { picture: pines, at: [0, 1], y: -350, depth: 0.015, repeat: 'across' },
      { ...TREE, picture: tree, x: -320, y: -550, repeat: 'once', spacing: TREE_SPACING },
      {
        ...TREE,
        picture: moon,
        y: -384,
        every: [TREE_SPACING, 0],
        answer: { ...ANSWERS.wake, picture: moonAwake },
        height: 140,
      },
      { picture: trunk, at: [0, 0], x: 150, depth: 0.13, repeat: 'down', spacing: 870 },
      { ...BANK, picture: toadstools, y: -310, repeat: 'across', opaqueFrom: 196 },
      { ...ON_THE_BANK, picture: deer, x: 450, y: -204, answer: ANSWERS.bounce, height: 120 },
      { ...ON_THE_BANK, picture: snail, x: 1150, y: -148, answer: ANSWERS.squeak, height: 44 },
      { ...CANOPY, picture: canopy, repeat: 'across' },
      {
        ...CANOPY,
        picture: owl,
        x: 742,
        y: 90,
        every: [1000, 0],
        answer: { ...ANSWERS.cuckoo, picture: owlAwake },
        height: 54,
      },
      { picture: ferns, at: [0, 1], y: -165, depth: 0.4, repeat: 'across', opaqueFrom: 114 },
    ],
    lights: [
      { ...TREE, y: -384, every: TREE_SPACING, radius: 170 },
      { ...TREE, y: -205, every: TREE_SPACING, radius: 80 },
      { ...BANK, x: 165, y: -240, every: BANK_SPACING, radius: 95 },
      { ...BANK, x: 436, y: -240, every: BANK_SPACING, radius: 60 },
      { ...BANK, x: 750, y: -205, every: BANK_SPACING, radius: 60 },
      { ...BANK, x: 966, y: -235, every: BANK_SPACING, radius: 85 },
    ],
    mote: { picture: glimmer, rise: 9 },
  },
  trimmings: { texture: earth, sprigs: [glowcaps, fiddlehead, glowcaps], pendant: ivy },
};
