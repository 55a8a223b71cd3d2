import fume from '../../../shell/art/fume.svg';
import puff from '../../../shell/art/puff.svg';
import ring from '../../../shell/art/ring.svg';
import spark from '../../../shell/art/spark.svg';
import star from '../../../shell/art/star.svg';
import { SEAT_MARKS } from '../../../shell/seats/marks.ts';
import { CHARACTER_PICTURES } from './characters/index.ts';
import { sheepAt } from './characters/sheep.ts';
import { SISTER_PICTURES } from './characters/sister/index.ts';
import crumb from './crumb.svg';
import feather from './feather.svg';
import { FIND_ART } from './finds/index.ts';
import { FIREFLY } from './firefly/index.ts';
import { FRIEND_PICTURES } from './friends/index.ts';
import starfield from './looks/starfield.svg';
import { LUNAFUR_PICTURES } from './lunafur/index.ts';
import { MEDAL_PICTURES } from './races/index.ts';
import { THING_PICTURES } from './things/index.ts';

export const EFFECTS = { fume, puff, ring, spark, star, crumb, feather };

/** What any room may draw, whatever its look. */
export const PICTURES: readonly string[] = [
  ...Object.values(EFFECTS),
  ...CHARACTER_PICTURES,
  ...SISTER_PICTURES,
  sheepAt(1).icons.pillow,
  ...SEAT_MARKS,
  ...Object.values(FIREFLY),
  ...Object.values(FIND_ART),
  ...FRIEND_PICTURES,
  starfield,
  ...MEDAL_PICTURES,
  ...THING_PICTURES,
  ...LUNAFUR_PICTURES,
];
