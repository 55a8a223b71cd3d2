import cloud from './clouds/cloud.svg';
import faceAsleep from './clouds/face-asleep.svg';
import faceContent from './clouds/face-content.svg';
import faceWorried from './clouds/face-worried.svg';
import hooked from './clouds/hooked.svg';
import cloudSpentIcon from './clouds/icon-spent.svg';
import cloudIcon from './clouds/icon.svg';
import sweat from './clouds/sweat.svg';
import { NIGHTMARE_SETS } from './nightmares/index.ts';
import pillowIcon from './pillow-icon.svg';
import arm from './pj/arm.svg';
import body from './pj/body.svg';
import capTail from './pj/cap-tail.svg';
import cap from './pj/cap.svg';
import ear from './pj/ear.svg';
import eyesFierce from './pj/eyes-fierce.svg';
import eyesHappy from './pj/eyes-happy.svg';
import eyesShut from './pj/eyes-shut.svg';
import eyesSleepy from './pj/eyes-sleepy.svg';
import eyesSqueezed from './pj/eyes-squeezed.svg';
import eyesWide from './pj/eyes-wide.svg';
import head from './pj/head.svg';
import leg from './pj/leg.svg';
import mouthGrin from './pj/mouth-grin.svg';
import mouthOpen from './pj/mouth-open.svg';
import mouthSmile from './pj/mouth-smile.svg';
import pillow from './pj/pillow.svg';
import smear from './pj/smear.svg';
import snore from './pj/snore.svg';
import terrorIcon from './terror-icon.svg';

// Parts are drawn at twice their size in the room, facing right, with their joint in the middle.

export const PJ = { body, leg, arm, head, ear, cap, capTail, pillow, smear, snore };
export const PJ_EYES = {
  sleepy: eyesSleepy,
  shut: eyesShut,
  happy: eyesHappy,
  squeezed: eyesSqueezed,
  wide: eyesWide,
  fierce: eyesFierce,
};
export const PJ_MOUTHS = { smile: mouthSmile, grin: mouthGrin, open: mouthOpen };
export const CLOUD_PARTS = { loose: cloud, hooked, sweat, follower: cloudIcon };
export const CLOUD_FACES = { content: faceContent, asleep: faceAsleep, worried: faceWorried };

export const CLOUD_ICON = cloudIcon;
export const CLOUD_SPENT_ICON = cloudSpentIcon;
export const TERROR_ICON = terrorIcon;
export const PILLOW_ICON = pillowIcon;

export const CHARACTER_PICTURES: readonly string[] = [
  ...[PJ, PJ_EYES, PJ_MOUTHS, CLOUD_PARTS, CLOUD_FACES, ...NIGHTMARE_SETS].flatMap((set) =>
    Object.values(set),
  ),
  CLOUD_SPENT_ICON,
  TERROR_ICON,
  PILLOW_ICON,
];
