import heart from '../../../../shell/art/heart.svg';
import spark from '../../../../shell/art/spark.svg';
import starEmpty from '../../../../shell/art/star-empty.svg';
import star from '../../../../shell/art/star.svg';
import type { SignHint } from '../../rules/room/room.ts';
import { CLOUD_ICON, PILLOW_ICON, TERROR_ICON } from '../characters/index.ts';
import bed from './bed.svg';
import biscuit from './biscuit.svg';
import blockA from './block-a.svg';
import blockStar from './block-star.svg';
import blockZ from './block-z.svg';
import bubble from './bubble.svg';
import coil from './coil.svg';
import cracks from './cracks.svg';
import doorBiscuits from './door-biscuits.svg';
import doorCastles from './door-castles.svg';
import doorCrystals from './door-crystals.svg';
import doorLight from './door-light.svg';
import doorSea from './door-sea.svg';
import doorToys from './door-toys.svg';
import fog from './fog.svg';
import gust from './gust.svg';
import halo from './halo.svg';
import hintDoor from './hint-door.svg';
import hintJump from './hint-jump.svg';
import hintRun from './hint-run.svg';
import hintWind from './hint-wind.svg';
import hook from './hook.svg';
import keyEmpty from './key-empty.svg';
import key from './key.svg';
import lairLight from './lair-light.svg';
import lampLit from './lamp-lit.svg';
import lamp from './lamp.svg';
import lift from './lift.svg';
import mattress from './mattress.svg';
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

export const THINGS = {
  bed,
  biscuit,
  blockA,
  blockStar,
  blockZ,
  bubble,
  coil,
  cracks,
  doorToys,
  doorSea,
  doorCastles,
  doorCrystals,
  doorLight,
  doorBiscuits,
  fog,
  gust,
  halo,
  heart,
  hook,
  key,
  keyEmpty,
  lairLight,
  lamp,
  lampLit,
  lift,
  mattress,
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

export const KEY_ICON = key;
export const KEY_EMPTY_ICON = keyEmpty;

/** Each is on its sign, and beside the sign's words. */
export const HINT_PICTURES: Record<SignHint, string> = {
  run: hintRun,
  jump: hintJump,
  cloud: CLOUD_ICON,
  chain: CLOUD_ICON,
  swing: PILLOW_ICON,
  door: hintDoor,
  refill,
  wind: hintWind,
  ride: hintWind,
  updraft: hintJump,
  fog: noCloud,
  hook: sun,
  hooks: sun,
  oldest: moon,
  refuge: TERROR_ICON,
  bat: PILLOW_ICON,
};

export const THING_PICTURES: readonly string[] = [...Object.values(THINGS), ...Object.values(HINT_PICTURES)];
