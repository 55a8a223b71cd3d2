import heart from '../../../../../shell/art/heart.svg';
import puff from '../../../../../shell/art/puff.svg';
import ring from '../../../../../shell/art/ring.svg';
import spark from '../../../../../shell/art/spark.svg';
import droplet from '../../../art/droplet.svg';
import halo from '../../../art/halo.svg';
import can from '../../../art/icons/can.svg';
import arrow from './arrow.svg';
import bee from './bee.svg';
import blossom from './blossom.svg';
import bud from './bud.svg';
import butterfly from './butterfly.svg';
import feather from './feather.svg';
import leaf from './leaf.svg';
import note from './note.svg';
import pollen from './pollen.svg';

/** Small things that fly, fall and point. */
export const BITS = {
  arrow,
  bee,
  blossom,
  bud,
  butterfly,
  can,
  droplet,
  feather,
  halo,
  heart,
  leaf,
  note,
  pollen,
  puff,
  ring,
  spark,
};

export type Bit = keyof typeof BITS;
