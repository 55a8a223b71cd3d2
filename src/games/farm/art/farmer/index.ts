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
import shadow from './shadow.svg';
import sleeve from './sleeve.svg';
import trowel from './trowel.svg';

/**
 * Each is centred on the point it turns about: a limb on its joint, a tool on its grip. portrait.svg, for menus,
 * repeats their shapes, so change both together.
 */
export const FARMER_PARTS = { shadow, leg, body, sleeve, forearm, puff, head, brim, hat, can, trowel, pouch };
export const EYES = { open: eyesOpen, shut: eyesShut, happy: eyesHappy, puzzled: eyesPuzzled };
export const MOUTHS = { smile: mouthSmile, grin: mouthGrin, oh: mouthOh };

export const FARMER_PICTURES: readonly string[] = [FARMER_PARTS, EYES, MOUTHS].flatMap((pictures) =>
  Object.values(pictures),
);
