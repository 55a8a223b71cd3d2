import aura from './aura.svg';
import blanket from './blanket.svg';
import cloak from './cloak.svg';
import cracksOne from './cracks-one.svg';
import cracksTwo from './cracks-two.svg';
import crest from './crest.svg';
import cub from './cub.svg';
import dart from './dart.svg';
import { DROWSY_LUNAFUR } from './drowsy/index.ts';
import gem from './gem.svg';
import halo from './halo.svg';
import hem from './hem.svg';
import jaw from './jaw.svg';
import maskCrackedIcon from './mask-cracked-icon.svg';
import maskIcon from './mask-icon.svg';
import mask from './mask.svg';
import moonBlue from './moon-blue.svg';
import moonFire from './moon-fire.svg';
import moonFull from './moon-full.svg';
import moonRose from './moon-rose.svg';
import pawClawed from './paw-clawed.svg';
import pawGlow from './paw-glow.svg';
import pawLanded from './paw-landed.svg';
import pawResting from './paw-resting.svg';
import print from './print.svg';
import ruff from './ruff.svg';
import shaft from './shaft.svg';
import shard from './shard.svg';
import shawl from './shawl.svg';
import slash from './slash.svg';
import smear from './smear.svg';
import trail from './trail.svg';
import ward from './ward.svg';

/** Her parts, her moon, and the signs of her attacks. */
export const LUNAFUR = {
  aura,
  blanket,
  cloak,
  cracksOne,
  cracksTwo,
  crest,
  cub,
  dart,
  gem,
  halo,
  jaw,
  mask,
  moonBlue,
  moonFire,
  moonFull,
  moonRose,
  pawClawed,
  pawGlow,
  pawLanded,
  pawResting,
  print,
  ruff,
  shaft,
  shard,
  shawl,
  slash,
  smear,
  trail,
  ward,
};

/** The cloud that she sits on in a made lair whose floor is far below her. */
export const HEM: string = hem;

export const LUNAFUR_PICTURES: readonly string[] = [
  ...Object.values(LUNAFUR),
  ...Object.values(DROWSY_LUNAFUR),
  HEM,
];

export const MASK_ICON: string = maskIcon;
export const MASK_CRACKED_ICON: string = maskCrackedIcon;
