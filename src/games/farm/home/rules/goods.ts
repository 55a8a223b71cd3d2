// What sparkles buy for home. These names are saved.

/** Things to put anywhere in the garden. */
export const DECORATIONS = [
  'stones',
  'pinwheel',
  'toadstools',
  'lantern',
  'hens',
  'pond',
  'birdbath',
  'scarecrow',
  'bench',
  'strawberries',
  'birdhouse',
  'gnome',
  'wheelbarrow',
  'pumpkins',
  'haystack',
  'beehive',
  'sandpit',
  'appleTree',
  'bunting',
  'kite',
  'swing',
  'picnic',
  'chimes',
  'oak',
  'tent',
  'well',
  'arch',
  'cherryTree',
  'campfire',
  'seesaw',
  'fountain',
  'telescope',
  'windmill',
  'treehouse',
  'train',
  'carousel',
] as const;

/** For the house. */
export const PAINTS = [
  'butterPaint',
  'mintPaint',
  'skyPaint',
  'rosePaint',
  'lilacPaint',
  'stripesPaint',
  'gingerbreadPaint',
  'rainbowPaint',
] as const;

/** For the farmer's head, and for the rest of her. */
export const HATS = [
  'bonnet',
  'flowerCrown',
  'rainHat',
  'frogHat',
  'beeAntennae',
  'bunnyEars',
  'toadstoolCap',
  'strawberryHat',
  'wizardHat',
  'pirateHat',
  'teapotHat',
  'crown',
] as const;
export const COSTUMES = [
  'raincoat',
  'ladybird',
  'bumblebee',
  'sailor',
  'pyjamas',
  'fairy',
  'patchwork',
  'starry',
] as const;

export type Decoration = (typeof DECORATIONS)[number];
export type Paint = (typeof PAINTS)[number];
export type Hat = (typeof HATS)[number];
export type Costume = (typeof COSTUMES)[number];
export type Good = Decoration | Paint | Hat | Costume;

export const GOODS: readonly Good[] = [...DECORATIONS, ...PAINTS, ...HATS, ...COSTUMES];
