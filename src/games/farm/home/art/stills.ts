import picture from '../../art/icons/shop.svg';
import type { Decoration, Paint } from '../rules/goods.ts';
import { HOUSE_SIZE } from '../rules/layout.ts';
import { SIZES } from '../rules/sizes.ts';

/** A thing at rest, in one picture that stands on the middle of its bottom edge. Sizes are the world's units. */
export interface Still {
  name: string;
  picture: string;
  width: number;
  height: number;
}

const decoration = (key: Decoration, name: string): Still => ({ name, picture, ...SIZES[key] });
const house = (name: string): Still => ({ name, picture, ...HOUSE_SIZE });

export const DECORATION_STILLS: Record<Decoration, Still> = {
  stones: decoration('stones', 'Stepping stones'),
  pinwheel: decoration('pinwheel', 'Pinwheel'),
  toadstools: decoration('toadstools', 'Toadstools'),
  lantern: decoration('lantern', 'Lantern'),
  hens: decoration('hens', 'Hens'),
  pond: decoration('pond', 'Pond'),
  birdbath: decoration('birdbath', 'Birdbath'),
  scarecrow: decoration('scarecrow', 'Scarecrow'),
  bench: decoration('bench', 'Bench'),
  strawberries: decoration('strawberries', 'Strawberries'),
  birdhouse: decoration('birdhouse', 'Birdhouse'),
  gnome: decoration('gnome', 'Gnome'),
  wheelbarrow: decoration('wheelbarrow', 'Wheelbarrow'),
  pumpkins: decoration('pumpkins', 'Pumpkins'),
  haystack: decoration('haystack', 'Haystack'),
  beehive: decoration('beehive', 'Beehive'),
  sandpit: decoration('sandpit', 'Sandpit'),
  appleTree: decoration('appleTree', 'Apple tree'),
  bunting: decoration('bunting', 'Bunting'),
  kite: decoration('kite', 'Kite'),
  swing: decoration('swing', 'Swing'),
  picnic: decoration('picnic', 'Picnic'),
  chimes: decoration('chimes', 'Wind chimes'),
  oak: decoration('oak', 'Oak'),
  tent: decoration('tent', 'Tent'),
  well: decoration('well', 'Wishing well'),
  arch: decoration('arch', 'Rose arch'),
  cherryTree: decoration('cherryTree', 'Cherry tree'),
  campfire: decoration('campfire', 'Campfire'),
  seesaw: decoration('seesaw', 'Seesaw'),
  fountain: decoration('fountain', 'Fountain'),
  telescope: decoration('telescope', 'Telescope'),
  windmill: decoration('windmill', 'Windmill'),
  treehouse: decoration('treehouse', 'Treehouse'),
  train: decoration('train', 'Toy train'),
  carousel: decoration('carousel', 'Carousel'),
};

export const PLAIN_HOUSE = house('Plain house');

export const PAINT_STILLS: Record<Paint, Still> = {
  butterPaint: house('Butter paint'),
  mintPaint: house('Mint paint'),
  skyPaint: house('Sky blue paint'),
  rosePaint: house('Rose paint'),
  lilacPaint: house('Lilac paint'),
  stripesPaint: house('Striped paint'),
  gingerbreadPaint: house('Gingerbread paint'),
  rainbowPaint: house('Rainbow paint'),
};

export const PARCEL_STILL: Still = { name: 'Surprise', picture, width: 80, height: 80 };
