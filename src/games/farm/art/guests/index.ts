import type { Guest } from '../../rules/guests.ts';
import droplet from '../droplet.svg';
import sparkle from '../icons/sparkle.svg';
import arrow from './arrow.svg';
import bee from './bee.svg';
import bubble from './bubble.svg';
import cloud from './cloud.svg';
import frog from './frog.svg';
import glowworm from './glowworm.svg';
import hedgehogAsleep from './hedgehog-asleep.svg';
import hedgehog from './hedgehog.svg';
import mole from './mole.svg';
import note from './note.svg';
import parachute from './parachute.svg';
import seat from './seat.svg';
import snore from './snore.svg';
import cloudWish from './wish-cloud.svg';
import frogWish from './wish-frog.svg';
import glowwormWish from './wish-glowworm.svg';
import hedgehogWish from './wish-hedgehog.svg';
import moleWish from './wish-mole.svg';

export interface GuestArt {
  picture: string;
  /** How it looks on its flower, if that is different. */
  settled?: string;
  /** What it thinks of while it waits. One who wants a kind thinks of that instead. */
  wish?: string;
  /** Those who cannot fly come by dandelion seed, and sit at a flower's foot. */
  flies: boolean;
  /** What it gives off while it stays, and how far that rises. */
  trail: string;
  rise: number;
}

export const GUEST_ART: Record<Guest, GuestArt> = {
  mole: { picture: mole, wish: moleWish, flies: false, trail: sparkle, rise: 90 },
  frog: { picture: frog, wish: frogWish, flies: false, trail: note, rise: 110 },
  bee: { picture: bee, flies: true, trail: sparkle, rise: 50 },
  cloud: { picture: cloud, wish: cloudWish, flies: true, trail: droplet, rise: -120 },
  hedgehog: {
    picture: hedgehog,
    settled: hedgehogAsleep,
    wish: hedgehogWish,
    flies: false,
    trail: snore,
    rise: 80,
  },
  glowworm: { picture: glowworm, wish: glowwormWish, flies: false, trail: sparkle, rise: 80 },
};

export const GUEST_PROPS = { arrow, bubble, parachute, seat };

export const GUEST_PICTURES: readonly string[] = [
  ...Object.values(GUEST_PROPS),
  ...Object.values(GUEST_ART).flatMap(({ picture, settled = picture, wish = picture, trail }) => [
    picture,
    settled,
    wish,
    trail,
  ]),
];
