import star from '../../../../shell/art/star.svg';
import type { Looks } from '../lands/land.ts';
import chick from './chick.svg';
import cross from './cross.svg';
import egg from './egg.svg';
import glow from './glow.svg';
import magnet from './magnet.svg';
import nest from './nest.svg';
import orderIcon from './order-icon.svg';
import spotIcon from './spot-icon.svg';
import spot from './spot.svg';
import sprinkle from './sprinkle.svg';
import tick from './tick.svg';
import trailIcon from './trail-icon.svg';
import wide from './wide.svg';

/** The things that fall in every land. */
export const COMMON_LOOKS = {
  egg: { picture: egg },
  magnet: { picture: magnet },
  wide: { picture: wide },
  sprinkle: { picture: sprinkle },
} satisfies Looks;

export const GOAL_PICTURES = { chick, cross, glow, nest, spot, star, tick };

export const GOAL_ICONS = { orders: orderIcon, spotlight: spotIcon, trails: trailIcon };
