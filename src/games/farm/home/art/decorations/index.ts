import type { Decoration } from '../../rules/goods.ts';
import appleTree from './apple-tree.svg';
import arch from './arch.svg';
import beehive from './beehive.svg';
import bench from './bench.svg';
import birdbath from './birdbath.svg';
import birdhouse from './birdhouse.svg';
import bunting from './bunting.svg';
import campfire from './campfire.svg';
import carousel from './carousel.svg';
import cherryTree from './cherry-tree.svg';
import chimes from './chimes.svg';
import fountain from './fountain.svg';
import gnome from './gnome.svg';
import haystack from './haystack.svg';
import hens from './hens.svg';
import kite from './kite.svg';
import lantern from './lantern.svg';
import oak from './oak.svg';
import picnic from './picnic.svg';
import pinwheel from './pinwheel.svg';
import pond from './pond.svg';
import pumpkins from './pumpkins.svg';
import sandpit from './sandpit.svg';
import scarecrow from './scarecrow.svg';
import seesaw from './seesaw.svg';
import stones from './stones.svg';
import strawberries from './strawberries.svg';
import swing from './swing.svg';
import telescope from './telescope.svg';
import tent from './tent.svg';
import toadstools from './toadstools.svg';
import train from './train.svg';
import treehouse from './treehouse.svg';
import well from './well.svg';
import wheelbarrow from './wheelbarrow.svg';
import windmill from './windmill.svg';

/** Each is drawn in layers, as ../layers.ts describes. */
export const DECORATION_ART: Record<Decoration, string> = {
  stones,
  pinwheel,
  toadstools,
  lantern,
  hens,
  pond,
  birdbath,
  scarecrow,
  bench,
  strawberries,
  birdhouse,
  gnome,
  wheelbarrow,
  pumpkins,
  haystack,
  beehive,
  sandpit,
  appleTree,
  bunting,
  kite,
  swing,
  picnic,
  chimes,
  oak,
  tent,
  well,
  arch,
  cherryTree,
  campfire,
  seesaw,
  fountain,
  telescope,
  windmill,
  treehouse,
  train,
  carousel,
};
