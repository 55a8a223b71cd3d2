import { KINDS, type Kind } from '../../rules/kinds.ts';

/** The flowers that grow only at home, from two kinds side by side. */
export const CROSSES = [
  'poppy',
  'dandelion',
  'snowdrop',
  'peony',
  'paradise',
  'foxglove',
  'heartflower',
  'pompom',
  'firelily',
  'waterlily',
  'lanternflower',
  'starflower',
] as const;

export type Cross = (typeof CROSSES)[number];
export type Rare = `rare-${Kind}`;
/** Anything that can grow in a bed at home. These names are saved. */
export type Flower = Kind | Rare | Cross;

export const rareOf = (kind: Kind): Rare => `rare-${kind}`;

export const FLOWERS: readonly Flower[] = [...KINDS, ...KINDS.map(rareOf), ...CROSSES];

export type Pair = readonly [Kind, Kind];

/** Every pair of kinds is in one of these, so that no try comes to nothing. The first is the album's hint. */
export const RECIPES: Record<Cross, readonly [Pair, ...Pair[]]> = {
  poppy: [
    ['daisy', 'tulip'],
    ['tulip', 'rose'],
  ],
  dandelion: [
    ['daisy', 'cactus'],
    ['daisy', 'sunflower'],
  ],
  snowdrop: [
    ['daisy', 'bluebell'],
    ['daisy', 'moonflower'],
  ],
  peony: [
    ['daisy', 'rose'],
    ['rose', 'lavender'],
  ],
  paradise: [
    ['tulip', 'cactus'],
    ['tulip', 'sunflower'],
    ['cactus', 'sunflower'],
  ],
  foxglove: [
    ['bluebell', 'lavender'],
    ['tulip', 'lavender'],
    ['lavender', 'sunflower'],
  ],
  heartflower: [
    ['bluebell', 'rose'],
    ['rose', 'moonflower'],
  ],
  pompom: [
    ['cactus', 'lavender'],
    ['daisy', 'lavender'],
  ],
  firelily: [
    ['rose', 'sunflower'],
    ['cactus', 'rose'],
  ],
  waterlily: [
    ['cactus', 'bluebell'],
    ['bluebell', 'moonflower'],
    ['bluebell', 'sunflower'],
  ],
  lanternflower: [
    ['tulip', 'bluebell'],
    ['tulip', 'moonflower'],
    ['cactus', 'moonflower'],
  ],
  starflower: [
    ['sunflower', 'moonflower'],
    ['lavender', 'moonflower'],
  ],
};
