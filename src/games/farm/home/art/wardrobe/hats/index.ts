import type { Hat } from '../../../rules/goods.ts';
import beeAntennae from './bee-antennae.svg';
import bonnetBack from './bonnet-back.svg';
import bonnet from './bonnet.svg';
import bunnyEars from './bunny-ears.svg';
import crown from './crown.svg';
import flowerCrown from './flower-crown.svg';
import frogHat from './frog-hat.svg';
import none from './none.svg';
import pirateHat from './pirate-hat.svg';
import rainHatBack from './rain-hat-back.svg';
import rainHat from './rain-hat.svg';
import strawberryHat from './strawberry-hat.svg';
import teapotHat from './teapot-hat.svg';
import toadstoolCapBack from './toadstool-cap-back.svg';
import toadstoolCap from './toadstool-cap.svg';
import wizardHatBack from './wizard-hat-back.svg';
import wizardHat from './wizard-hat.svg';

/** These take the place of a farmer's own `hat` and `brim`, and are centred where those are: on top of her head. */
export interface HatArt {
  name: string;
  hat: string;
  /** What of it is behind her head. */
  brim: string;
  /** How far it rises above its centre. */
  height: number;
}

export const HAT_ART: Record<Hat, HatArt> = {
  bonnet: { name: 'Bonnet', hat: bonnet, brim: bonnetBack, height: 42 },
  flowerCrown: { name: 'Flower crown', hat: flowerCrown, brim: none, height: 22 },
  rainHat: { name: 'Rain hat', hat: rainHat, brim: rainHatBack, height: 46 },
  frogHat: { name: 'Frog hat', hat: frogHat, brim: none, height: 48 },
  beeAntennae: { name: 'Bee antennae', hat: beeAntennae, brim: none, height: 58 },
  bunnyEars: { name: 'Bunny ears', hat: bunnyEars, brim: none, height: 76 },
  toadstoolCap: { name: 'Toadstool cap', hat: toadstoolCap, brim: toadstoolCapBack, height: 47 },
  strawberryHat: { name: 'Strawberry hat', hat: strawberryHat, brim: none, height: 62 },
  wizardHat: { name: 'Wizard hat', hat: wizardHat, brim: wizardHatBack, height: 78 },
  pirateHat: { name: 'Pirate hat', hat: pirateHat, brim: none, height: 61 },
  teapotHat: { name: 'Teapot hat', hat: teapotHat, brim: none, height: 68 },
  crown: { name: 'Crown', hat: crown, brim: none, height: 58 },
};
