import { arrived, download } from '../../../../runtime/download.ts';
import heart from '../../../../shell/art/heart.svg';
import spark from '../../../../shell/art/spark.svg';
import starEmpty from '../../../../shell/art/star-empty.svg';
import star from '../../../../shell/art/star.svg';
import type { SignHint } from '../../rules/room/room.ts';
import { CLOUD_ICON, PILLOW_ICON, TERROR_ICON } from '../characters/index.ts';
import { NIGHTMARE_ICONS, STOMP_ICON } from '../characters/nightmares/icons/index.ts';
import pjFace from '../characters/pj-face.svg';
import sisterFace from '../characters/sister/face.svg';
import ball from './ball.svg';
import bed from './bed.svg';
import biscuit from './biscuit.svg';
import blockA from './block-a.svg';
import blockStar from './block-star.svg';
import blockZ from './block-z.svg';
import bubble from './bubble.svg';
import hintHourglass from './clockwork/hint-hourglass.svg';
import hintStrike from './clockwork/hint-strike.svg';
import hintTickTock from './clockwork/hint-tick-tock.svg';
import coil from './coil.svg';
import cracks from './cracks.svg';
import doorBiscuits from './door-biscuits.svg';
import doorCastles from './door-castles.svg';
import doorClocks from './door-clocks.svg';
import doorCrystals from './door-crystals.svg';
import doorLight from './door-light.svg';
import doorMaker from './door-maker.svg';
import doorPlaygroundShut from './door-playground-shut.svg';
import doorPlayground from './door-playground.svg';
import doorSea from './door-sea.svg';
import doorToys from './door-toys.svg';
import doorWoods from './door-woods.svg';
import fog from './fog.svg';
import gust from './gust.svg';
import halo from './halo.svg';
import hintBells from './hint-bells.svg';
import hintDoor from './hint-door.svg';
import hintJump from './hint-jump.svg';
import hintLegUp from './hint-leg-up.svg';
import hintOwnHook from './hint-own-hook.svg';
import hintRun from './hint-run.svg';
import hintSeeSaw from './hint-see-saw.svg';
import hintSteps from './hint-steps.svg';
import hintTwo from './hint-two.svg';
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
import { TRAIN_ICON, TRAIN_PARTS } from './train/index.ts';
import wing from './wing.svg';
import wisp from './wisp.svg';
import { WOODS_STILLS } from './woods-art.ts';

export const THINGS = {
  ball,
  bed,
  biscuit,
  blockA,
  blockStar,
  blockZ,
  bubble,
  coil,
  cracks,
  doorToys,
  doorWoods,
  doorPlayground,
  doorPlaygroundShut,
  doorSea,
  doorCastles,
  doorClocks,
  doorCrystals,
  doorLight,
  doorMaker,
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

/** By seat. */
export const FACES = [pjFace, sisterFace] as const;

export const FAIR_ART = download(async () => (await import('./for-two/index.ts')).FAIR);

/** For drawing. No room for two is entered before its things have arrived. */
export function fairArt() {
  return arrived(FAIR_ART);
}

export const CLOCKWORK_ART = download(async () => (await import('./clockwork/index.ts')).CLOCKWORK);

/** For drawing. No room with clockwork is entered before its things have arrived. */
export function clockworkArt() {
  return arrived(CLOCKWORK_ART);
}

export const TWO_ICON = hintTwo;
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
  dark: WOODS_STILLS.owl,
  moonflower: WOODS_STILLS.moonflower,
  shadow: WOODS_STILLS.shadow,
  moth: WOODS_STILLS.moth,
  dazzle: CLOUD_ICON,
  bear: WOODS_STILLS.bear,
  stomp: STOMP_ICON,
  train: TRAIN_ICON,
  guard: NIGHTMARE_ICONS.guard,
  gobbler: NIGHTMARE_ICONS.gobbler,
  tiptoe: NIGHTMARE_ICONS.tiptoe,
  hourglass: hintHourglass,
  'tick-tock': hintTickTock,
  tip: hintHourglass,
  strike: hintStrike,
  bells: hintBells,
  'leg-up': hintLegUp,
  'own-hook': hintOwnHook,
  steps: hintSteps,
  'see-saw': hintSeeSaw,
  ball,
};

export const THING_PICTURES: readonly string[] = [
  ...Object.values(THINGS),
  ...Object.values(TRAIN_PARTS),
  ...Object.values(HINT_PICTURES),
  ...FACES,
];
