import shadow from '../farmer/shadow.svg';
import type { FarmerArt } from '../types.ts';
import body from './body.svg';
import brim from './brim.svg';
import can from './can.svg';
import eyesHappy from './eyes-happy.svg';
import eyesOpen from './eyes-open.svg';
import eyesPuzzled from './eyes-puzzled.svg';
import eyesShut from './eyes-shut.svg';
import forearm from './forearm.svg';
import hat from './hat.svg';
import head from './head.svg';
import leg from './leg.svg';
import mouthGrin from './mouth-grin.svg';
import mouthOh from './mouth-oh.svg';
import mouthSmile from './mouth-smile.svg';
import pouch from './pouch.svg';
import puff from './puff.svg';
import sleeve from './sleeve.svg';
import trowel from './trowel.svg';

/**
 * The first farmer's parts, on the same joints. Her `puff` is a plait, and `brim` the leaves behind her strawberry hat.
 * portrait.svg and face.svg repeat their shapes, so change them together.
 */
export const SECOND_FARMER: FarmerArt = {
  parts: { shadow, leg, body, sleeve, forearm, puff, head, brim, hat, can, trowel, pouch },
  eyes: { open: eyesOpen, shut: eyesShut, happy: eyesHappy, puzzled: eyesPuzzled },
  mouths: { smile: mouthSmile, grin: mouthGrin, oh: mouthOh },
  height: 187,
};
