import { nth } from '../../../../sim/lists.ts';
import { CLOUD_ICON, CLOUD_PARTS, CLOUD_SPENT_ICON, PILLOW_ICON, PJ, PJ_EYES, PJ_MOUTHS } from './index.ts';
import pjFace from './pj-face.svg';
import sisterCloudSpent from './sister/cloud-icon-spent.svg';
import sisterFace from './sister/face.svg';
import { SISTER, SISTER_CLOUD_PARTS, SISTER_EYES, SISTER_MOUTHS } from './sister/index.ts';
import sisterPillow from './sister/pillow-icon.svg';

const BROTHER = {
  parts: PJ,
  eyes: PJ_EYES,
  mouths: PJ_MOUTHS,
  clouds: CLOUD_PARTS,
  size: 1,
  icons: { face: pjFace, cloud: CLOUD_ICON, cloudSpent: CLOUD_SPENT_ICON, pillow: PILLOW_ICON },
};

/** Some parts come only with clothes from the wardrobe. */
export type Sheep = typeof BROTHER & { parts: { back?: string; frill?: string; bow?: string } };

const LITTLE_SISTER: Sheep = {
  parts: SISTER,
  eyes: SISTER_EYES,
  mouths: SISTER_MOUTHS,
  clouds: SISTER_CLOUD_PARTS,
  size: 0.92,
  icons: {
    face: sisterFace,
    cloud: SISTER_CLOUD_PARTS.follower,
    cloudSpent: sisterCloudSpent,
    pillow: sisterPillow,
  },
};

const SHEEP = [BROTHER, LITTLE_SISTER] as const;

/** P.J. has the first seat, and his little sister the second. */
export const sheepAt = (seat: number): Sheep => nth(SHEEP, seat);
