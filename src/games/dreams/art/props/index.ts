import heart from '../../../../shell/art/heart.svg';
import spark from '../../../../shell/art/spark.svg';
import starEmpty from '../../../../shell/art/star-empty.svg';
import star from '../../../../shell/art/star.svg';
import type { Hint } from '../../rules/room.ts';
import bed from './bed.svg';
import biscuit from './biscuit.svg';
import blockA from './block-a.svg';
import blockStar from './block-star.svg';
import blockZ from './block-z.svg';
import bubble from './bubble.svg';
import coil from './coil.svg';
import cracks from './cracks.svg';
import doorFight from './door-fight.svg';
import doorGaps from './door-gaps.svg';
import doorHub from './door-hub.svg';
import doorLair from './door-lair.svg';
import doorLight from './door-light.svg';
import doorTower from './door-tower.svg';
import feather from './feather.svg';
import gustCurl from './gust-curl.svg';
import gust from './gust.svg';
import halo from './halo.svg';
import hintDoor from './hint-door.svg';
import hintHook from './hint-hook.svg';
import hintWind from './hint-wind.svg';
import hook from './hook.svg';
import keyEmpty from './key-empty.svg';
import key from './key.svg';
import lairLight from './lair-light.svg';
import lampLit from './lamp-lit.svg';
import lamp from './lamp.svg';
import moon from './moon.svg';
import nightmare from './nightmare.svg';
import noCloud from './no-cloud.svg';
import padlockOpen from './padlock-open.svg';
import padlock from './padlock.svg';
import refill from './refill.svg';
import ribbon from './ribbon.svg';
import sign from './sign.svg';
import sunAsleep from './sun-asleep.svg';
import sun from './sun.svg';
import wing from './wing.svg';
import wisp from './wisp.svg';

export const PROPS = {
  bed,
  biscuit,
  blockA,
  blockStar,
  blockZ,
  bubble,
  coil,
  cracks,
  doorFight,
  doorGaps,
  doorHub,
  doorLair,
  doorLight,
  doorTower,
  feather,
  gust,
  gustCurl,
  halo,
  heart,
  hook,
  key,
  keyEmpty,
  lairLight,
  lamp,
  lampLit,
  moon,
  nightmare,
  noCloud,
  padlock,
  padlockOpen,
  refill,
  ribbon,
  sign,
  spark,
  star,
  starEmpty,
  sun,
  sunAsleep,
  wing,
  wisp,
};

export const PROP_PICTURES: readonly string[] = Object.values(PROPS);

export const KEY_ICON = key;
export const KEY_EMPTY_ICON = keyEmpty;

export const HINT_PICTURES: Partial<Record<Hint, string>> = {
  door: hintDoor,
  refill,
  wind: hintWind,
  fog: noCloud,
  hook: hintHook,
};
