import { FLOWER_ART } from '../../art/flowers/index.ts';
import { KINDS, type Kind } from '../../rules/kinds.ts';
import { rareOf, type Flower } from '../rules/flowers.ts';
import type { BloomArt } from './crosses/bloom-art.ts';
import { CROSS_ART } from './crosses/index.ts';

function bloomsOf(kind: Kind): [Flower, BloomArt][] {
  const { stem, neck, head, face, petal } = FLOWER_ART[kind];
  const usual = { stem: stem.watered, neck: neck.watered, head: head.usual, face, petal };
  return [
    [kind, usual],
    [rareOf(kind), { ...usual, head: head.rare, isRare: true }],
  ];
}

/** Every flower that grows at home: the kinds, their rare colours and the crosses. */
export const BLOOMS = {
  ...Object.fromEntries(KINDS.flatMap(bloomsOf)),
  ...CROSS_ART,
} as Record<Flower, BloomArt>;
