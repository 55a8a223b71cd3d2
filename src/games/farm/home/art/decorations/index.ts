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
export const DECORATION_ART: Record<Decoration, { name: string; picture: string }> = {
  stones: { name: 'Stepping stones', picture: stones },
  pinwheel: { name: 'Pinwheel', picture: pinwheel },
  toadstools: { name: 'Toadstools', picture: toadstools },
  lantern: { name: 'Lantern', picture: lantern },
  hens: { name: 'Hens', picture: hens },
  pond: { name: 'Pond', picture: pond },
  birdbath: { name: 'Birdbath', picture: birdbath },
  scarecrow: { name: 'Scarecrow', picture: scarecrow },
  bench: { name: 'Bench', picture: bench },
  strawberries: { name: 'Strawberries', picture: strawberries },
  birdhouse: { name: 'Birdhouse', picture: birdhouse },
  gnome: { name: 'Gnome', picture: gnome },
  wheelbarrow: { name: 'Wheelbarrow', picture: wheelbarrow },
  pumpkins: { name: 'Pumpkins', picture: pumpkins },
  haystack: { name: 'Haystack', picture: haystack },
  beehive: { name: 'Beehive', picture: beehive },
  sandpit: { name: 'Sandpit', picture: sandpit },
  appleTree: { name: 'Apple tree', picture: appleTree },
  bunting: { name: 'Bunting', picture: bunting },
  kite: { name: 'Kite', picture: kite },
  swing: { name: 'Swing', picture: swing },
  picnic: { name: 'Picnic', picture: picnic },
  chimes: { name: 'Wind chimes', picture: chimes },
  oak: { name: 'Oak', picture: oak },
  tent: { name: 'Tent', picture: tent },
  well: { name: 'Wishing well', picture: well },
  arch: { name: 'Rose arch', picture: arch },
  cherryTree: { name: 'Cherry tree', picture: cherryTree },
  campfire: { name: 'Campfire', picture: campfire },
  seesaw: { name: 'Seesaw', picture: seesaw },
  fountain: { name: 'Fountain', picture: fountain },
  telescope: { name: 'Telescope', picture: telescope },
  windmill: { name: 'Windmill', picture: windmill },
  treehouse: { name: 'Treehouse', picture: treehouse },
  train: { name: 'Toy train', picture: train },
  carousel: { name: 'Carousel', picture: carousel },
};
