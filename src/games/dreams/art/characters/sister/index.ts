import sweat from '../clouds/sweat.svg';
import arm from './arm.svg';
import body from './body.svg';
import capTail from './cap-tail.svg';
import cap from './cap.svg';
import cloudHooked from './cloud-hooked.svg';
import cloudIcon from './cloud-icon.svg';
import cloud from './cloud.svg';
import ear from './ear.svg';
import eyesFierce from './eyes-fierce.svg';
import eyesHappy from './eyes-happy.svg';
import eyesShut from './eyes-shut.svg';
import eyesSleepy from './eyes-sleepy.svg';
import eyesSqueezed from './eyes-squeezed.svg';
import eyesWide from './eyes-wide.svg';
import head from './head.svg';
import leg from './leg.svg';
import mouthGrin from './mouth-grin.svg';
import mouthOpen from './mouth-open.svg';
import mouthSmile from './mouth-smile.svg';
import pillow from './pillow.svg';
import smear from './smear.svg';
import snore from './snore.svg';

/**
 * P.J.'s parts, on the same joints. Her `cap` is a fringe and a bow, and `capTail` its ribbon. portrait.svg, face.svg
 * and the playground's door repeat their shapes, so change them together.
 */
export const SISTER = { body, leg, arm, head, ear, cap, capTail, pillow, smear, snore };
export const SISTER_EYES = {
  sleepy: eyesSleepy,
  shut: eyesShut,
  happy: eyesHappy,
  squeezed: eyesSqueezed,
  wide: eyesWide,
  fierce: eyesFierce,
};
export const SISTER_MOUTHS = { smile: mouthSmile, grin: mouthGrin, open: mouthOpen };
export const SISTER_CLOUD_PARTS = { loose: cloud, hooked: cloudHooked, sweat, follower: cloudIcon };

export const SISTER_PICTURES: readonly string[] = [
  SISTER,
  SISTER_EYES,
  SISTER_MOUTHS,
  SISTER_CLOUD_PARTS,
].flatMap((set) => Object.values(set));
