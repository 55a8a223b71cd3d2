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
  stones: size(130, 56, 56, [610, 654]),
  pinwheel: size(63, 105, 21, [1418, 905]),
  toadstools: size(90, 70, 26, [330, 1145]),
  lantern: size(64, 136, 20, [780, 648]),
  hens: size(176, 132, 48, [1535, 800]),
  pond: size(275, 123, 114, [640, 1148]),
  birdbath: size(80, 92, 24, [1010, 1055]),
  scarecrow: size(121, 158, 24, [316, 820]),
  bench: size(136, 88, 31, [1110, 645]),
  strawberries: size(110, 62, 34, [1520, 905]),
  birdhouse: size(64, 146, 20, [1076, 572]),
  gnome: size(60, 80, 20, [730, 1030]),
  wheelbarrow: size(116, 76, 26, [312, 935]),
  pumpkins: size(116, 66, 30, [1690, 835]),
  haystack: size(132, 114, 40, [1682, 735]),
  beehive: size(72, 94, 24, [1425, 715]),
  sandpit: size(154, 90, 59, [1138, 1148]),
  appleTree: size(220, 249, 33, [1200, 545]),
  bunting: size(190, 116, 16, [585, 592]),
  kite: size(99, 238, 20, [1482, 620]),
  swing: size(140, 142, 26, [400, 655]),
  picnic: size(165, 84, 64, [1160, 1040]),
  chimes: size(76, 130, 18, [1290, 655]),
  oak: size(260, 281, 37, [355, 540]),
  tent: size(179, 133, 51, [105, 1000]),
  well: size(114, 154, 40, [1690, 1078]),
  arch: size(168, 178, 21, [880, 1135]),
  cherryTree: size(231, 249, 33, [603, 540]),
  campfire: size(90, 80, 32, [245, 1050]),
  seesaw: size(170, 84, 24, [450, 1032]),
  fountain: size(154, 154, 53, [1305, 1140]),
  telescope: size(90, 104, 24, [270, 660]),
  windmill: size(209, 297, 48, [1640, 610]),
  treehouse: size(230, 290, 40, [125, 590]),
  train: size(260, 124, 100, [1500, 1062]),
  carousel: size(220, 242, 62, [128, 850]),
};
