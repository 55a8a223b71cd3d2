import blanket from './blanket.svg';
import cloak from './cloak.svg';
import cracksOne from './cracks-one.svg';
import cracksTwo from './cracks-two.svg';
import cub from './cub.svg';
import danger from './danger.svg';
import halo from './halo.svg';
import jaw from './jaw.svg';
import maskCrackedIcon from './mask-cracked-icon.svg';
import maskIcon from './mask-icon.svg';
import mask from './mask.svg';
import pawClawed from './paw-clawed.svg';
import pawResting from './paw-resting.svg';
import ruff from './ruff.svg';
import shawl from './shawl.svg';
import smear from './smear.svg';
import spark from './spark.svg';
import ward from './ward.svg';

/** Her parts. All are drawn about the middle of her mask, so their view boxes say where they sit. */
export const LUNAFUR = {
  blanket,
  cloak,
  cracksOne,
  cracksTwo,
  cub,
  danger,
  halo,
  jaw,
  mask,
  pawClawed,
  pawResting,
  ruff,
  shawl,
  smear,
  spark,
  ward,
};

export const LUNAFUR_PICTURES: readonly string[] = Object.values(LUNAFUR);

export const MASK_ICON: string = maskIcon;
export const MASK_CRACKED_ICON: string = maskCrackedIcon;
