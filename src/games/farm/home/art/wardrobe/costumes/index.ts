import type { Costume } from '../../../rules/goods.ts';
import bumblebeeBody from './bumblebee/body.svg';
import bumblebeeLeg from './bumblebee/leg.svg';
import bumblebeeSleeve from './bumblebee/sleeve.svg';
import fairyBody from './fairy/body.svg';
import fairyLeg from './fairy/leg.svg';
import fairySleeve from './fairy/sleeve.svg';
import ladybirdBody from './ladybird/body.svg';
import ladybirdLeg from './ladybird/leg.svg';
import ladybirdSleeve from './ladybird/sleeve.svg';
import patchworkBody from './patchwork/body.svg';
import patchworkLeg from './patchwork/leg.svg';
import patchworkSleeve from './patchwork/sleeve.svg';
import pyjamasBody from './pyjamas/body.svg';
import pyjamasLeg from './pyjamas/leg.svg';
import pyjamasSleeve from './pyjamas/sleeve.svg';
import raincoatBody from './raincoat/body.svg';
import raincoatLeg from './raincoat/leg.svg';
import raincoatSleeve from './raincoat/sleeve.svg';
import sailorBody from './sailor/body.svg';
import sailorLeg from './sailor/leg.svg';
import sailorSleeve from './sailor/sleeve.svg';
import starryBody from './starry/body.svg';
import starryLeg from './starry/leg.svg';
import starrySleeve from './starry/sleeve.svg';

/** These take the place of a farmer's own parts, on the same joints. None shows skin, so they suit either farmer. */
export interface CostumeArt {
  /** With any wings or cloak. */
  body: string;
  sleeve: string;
  leg: string;
}

export const COSTUME_ART: Record<Costume, CostumeArt> = {
  raincoat: { body: raincoatBody, sleeve: raincoatSleeve, leg: raincoatLeg },
  ladybird: { body: ladybirdBody, sleeve: ladybirdSleeve, leg: ladybirdLeg },
  bumblebee: { body: bumblebeeBody, sleeve: bumblebeeSleeve, leg: bumblebeeLeg },
  sailor: { body: sailorBody, sleeve: sailorSleeve, leg: sailorLeg },
  pyjamas: { body: pyjamasBody, sleeve: pyjamasSleeve, leg: pyjamasLeg },
  fairy: { body: fairyBody, sleeve: fairySleeve, leg: fairyLeg },
  patchwork: { body: patchworkBody, sleeve: patchworkSleeve, leg: patchworkLeg },
  starry: { body: starryBody, sleeve: starrySleeve, leg: starryLeg },
};
