import album from './album.svg';
import boots from './boots.svg';
import bubble from './bubble.svg';
import butterfly from './butterfly.svg';
import can from './can.svg';
import charm from './charm.svg';
import drop from './drop.svg';
import firefly from './firefly.svg';
import heat from './heat.svg';
import hold from './hold.svg';
import mix from './mix.svg';
import moon from './moon.svg';
import morning from './morning.svg';
import neighbours from './neighbours.svg';
import seeds from './seeds.svg';
import shop from './shop.svg';
import shower from './shower.svg';
import sparkle from './sparkle.svg';
import sprout from './sprout.svg';
import sunset from './sunset.svg';
import trowel from './trowel.svg';
import undo from './undo.svg';

export const ICONS = {
  sparkle,
  seeds,
  drop,
  sprout,
  can,
  boots,
  charm,
  trowel,
  hold,
  shop,
  undo,
  album,
  mix,
  morning,
  shower,
  heat,
  sunset,
  moon,
  butterfly,
  firefly,
  neighbours,
  bubble,
};
