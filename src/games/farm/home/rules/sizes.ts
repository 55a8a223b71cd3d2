import type { Decoration } from './goods.ts';
import type { Spot } from './home.ts';

/** In the world's units. A decoration's foot is the middle of its front edge. */
export interface DecorationSize {
  width: number;
  height: number;
  /** How far back from its foot it covers the ground. */
  depth: number;
  /** A good place to offer first. Together these make a garden with room for everything. */
  usual: Spot;
}

const size = (width: number, height: number, depth: number, [x, y]: [number, number]): DecorationSize => ({
  width,
  height,
  depth,
  usual: { x, y },
});

export const SIZES: Record<Decoration, DecorationSize> = {
  stones: size(130, 56, 56, [700, 672]),
  pinwheel: size(60, 100, 20, [1410, 915]),
  toadstools: size(90, 70, 26, [330, 1140]),
  lantern: size(64, 136, 20, [790, 655]),
  hens: size(160, 120, 44, [1500, 800]),
  pond: size(250, 112, 104, [560, 1120]),
  birdbath: size(80, 92, 24, [990, 1060]),
  scarecrow: size(110, 144, 22, [322, 830]),
  bench: size(124, 80, 28, [1120, 655]),
  strawberries: size(110, 62, 34, [1400, 1000]),
  birdhouse: size(64, 146, 20, [1065, 560]),
  gnome: size(60, 80, 20, [735, 1075]),
  wheelbarrow: size(116, 76, 26, [325, 935]),
  pumpkins: size(116, 66, 30, [1665, 905]),
  haystack: size(120, 104, 36, [1670, 790]),
  beehive: size(72, 94, 24, [1385, 725]),
  sandpit: size(140, 82, 54, [1130, 1140]),
  appleTree: size(200, 226, 30, [1190, 550]),
  bunting: size(190, 116, 16, [590, 640]),
  kite: size(90, 216, 18, [1470, 640]),
  swing: size(140, 142, 26, [400, 665]),
  picnic: size(150, 76, 58, [1170, 1030]),
  chimes: size(76, 130, 18, [1280, 665]),
  oak: size(250, 270, 36, [370, 540]),
  tent: size(156, 116, 44, [110, 985]),
  well: size(104, 140, 36, [1530, 935]),
  arch: size(160, 170, 20, [880, 1130]),
  cherryTree: size(210, 226, 30, [615, 545]),
  campfire: size(90, 80, 32, [230, 1045]),
  seesaw: size(170, 84, 24, [110, 1140]),
  fountain: size(140, 140, 48, [1310, 1135]),
  telescope: size(90, 104, 24, [265, 690]),
  windmill: size(190, 270, 44, [1630, 630]),
  treehouse: size(230, 290, 40, [130, 610]),
  train: size(260, 124, 100, [1580, 1130]),
  carousel: size(200, 220, 56, [140, 850]),
};
