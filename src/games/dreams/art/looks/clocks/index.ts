import { ANSWERS } from '../../../audio/answers.ts';
import type { Scenery } from '../../types.ts';
import mote from '../mote.svg';
import alarmAwake from './alarm-awake.svg';
import alarm from './alarm.svg';
import brass from './brass.svg';
import chains from './chains.svg';
import cogFlower from './cog-flower.svg';
import cog from './cog.svg';
import dial from './dial.svg';
import farCog from './far-cog.svg';
import gallery from './gallery.svg';
import hand from './hand.svg';
import mouse from './mouse.svg';
import owlAwake from './owl-awake.svg';
import owl from './owl.svg';
import pendulum from './pendulum.svg';
import pillar from './pillar.svg';
import town from './town.svg';
import weight from './weight.svg';
import winder from './winder.svg';

const DIAL = [0.62, 0.42] as const;
/** Seen from behind, they go backwards. */
const HAND = { picture: hand, at: DIAL, depth: 0, every: [0, 0] } as const;
/** Cogs that mesh keep pace, and turn opposite ways at speeds that suit their sizes. */
const FAR_COG = { picture: farCog, at: DIAL, depth: 0, every: [0, 0] } as const;
const COG = { picture: cog, at: [0.05, 1], depth: 0.3, every: [1500, 0] } as const;
const PENDULUM = { picture: pendulum, at: [0.3, 0], depth: 0.14, every: [1150, 0], pivot: 0 } as const;
/** These keep their places on the gallery. */
const ON_THE_GALLERY = { at: [0, 1], depth: 0.2, every: [1100, 0] } as const;

/** The Bedtime Clock: its works from the inside, with the dawn behind the glass of its face. */
export const CLOCKS: Scenery = {
  backdrop: {
    sky: ['#10284c', '#184868', '#2f6c80', '#7c84a0', '#d898a0'],
    isStarry: false,
    landmarks: [{ picture: dial, at: DIAL }],
    layers: [
      { ...HAND, angle: -2.9, spin: -0.004, size: 0.66 },
      { ...HAND, angle: 0.5, spin: -0.05 },
      { ...FAR_COG, x: -440, y: 10, spin: 0.06 },
      { ...FAR_COG, x: -302, y: -74, spin: -0.1, size: 0.6 },
      { ...FAR_COG, x: 300, y: 70, spin: 0.1, size: 0.6 },
      { picture: town, at: [0, 1], y: -300, depth: 0.07, repeat: 'across', opaqueFrom: 255 },
      { picture: pillar, at: [0.02, 0], depth: 0.1, repeat: 'down', spacing: 1700 },
      { picture: chains, at: [0, 0], y: -10, depth: 0.12, repeat: 'across' },
      { ...PENDULUM, y: -30, swing: 0.2 },
      { ...PENDULUM, x: 520, y: -20, swing: -0.26, size: 0.75 },
      {
        picture: alarm,
        at: [0.4, 0.4],
        depth: 0.16,
        every: [1400, 0],
        drift: [-9, 0],
        bob: 12,
        size: 0.8,
        answer: { ...ANSWERS.wake, move: 'shiver', picture: alarmAwake },
        height: 60,
      },
      { picture: gallery, at: [0, 1], y: -205, depth: 0.2, repeat: 'across', opaqueFrom: 125 },
      { ...ON_THE_GALLERY, picture: mouse, x: 440, y: -132, size: 0.8, answer: ANSWERS.squeak, height: 50 },
      {
        ...ON_THE_GALLERY,
        picture: owl,
        x: 748,
        y: -155,
        answer: { ...ANSWERS.cuckoo, picture: owlAwake },
        height: 70,
      },
      { ...COG, y: -50, spin: -0.14 },
      { ...COG, x: 156, y: -4, spin: 0.233, size: 0.6 },
    ],
    mote: { picture: mote, rise: 5 },
  },
  trimmings: { texture: brass, sprigs: [cogFlower, winder], pendant: weight },
};
