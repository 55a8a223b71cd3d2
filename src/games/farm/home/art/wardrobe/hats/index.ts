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
  hat: string;
  /** What of it is behind her head. */
  brim: string;
  /** How far it rises above its centre. */
  height: number;
}

export const HAT_ART: Record<Hat, HatArt> = {
  bonnet: { hat: bonnet, brim: bonnetBack, height: 42 },
  flowerCrown: { hat: flowerCrown, brim: none, height: 22 },
  rainHat: { hat: rainHat, brim: rainHatBack, height: 46 },
  frogHat: { hat: frogHat, brim: none, height: 48 },
  beeAntennae: { hat: beeAntennae, brim: none, height: 58 },
  bunnyEars: { hat: bunnyEars, brim: none, height: 76 },
  toadstoolCap: { hat: toadstoolCap, brim: toadstoolCapBack, height: 47 },
  strawberryHat: { hat: strawberryHat, brim: none, height: 62 },
  wizardHat: { hat: wizardHat, brim: wizardHatBack, height: 78 },
  pirateHat: { hat: pirateHat, brim: none, height: 61 },
  teapotHat: { hat: teapotHat, brim: none, height: 68 },
  crown: { hat: crown, brim: none, height: 58 },
};
