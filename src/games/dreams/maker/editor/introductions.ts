import type { Remark } from './needs.ts';
import type { Piece } from './piece.ts';

/** By symbol, for the pieces that a picture and a name do not explain. */
const INTRODUCTIONS: Partial<Record<string, Remark['message']>> = {
  '=': 'maker.introductions.shelf',
  B: 'maker.introductions.biscuit',
  X: 'maker.introductions.block',
  b: 'maker.introductions.bed',
  R: 'maker.introductions.train',
  '+': 'maker.introductions.bubble',
  K: 'maker.introductions.key',
  '?': 'maker.introductions.sign',
  g: 'maker.introductions.guard',
  e: 'maker.introductions.gobbler',
  n: 'maker.introductions.tiptoe',
  '%': 'maker.introductions.fog',
  G: 'maker.introductions.sunGate',
  o: 'maker.introductions.hook',
  H: 'maker.introductions.moonGate',
  F: 'maker.introductions.fightGate',
  L: 'maker.introductions.moonflower',
  _: 'maker.introductions.shadow',
  l: 'maker.introductions.moth',
  N: 'maker.introductions.owl',
  $: 'maker.introductions.bear',
  V: 'maker.introductions.tickTock',
  v: 'maker.introductions.tickTock',
  U: 'maker.introductions.hourglass',
  '&': 'maker.introductions.greatBell',
  '!': 'maker.introductions.bell',
  '@': 'maker.introductions.hoop',
};

/** What the workshop says of a piece as it comes out of the toy box. */
export function introductionOf({ symbol, picture, name }: Piece): Remark {
  return { picture, message: INTRODUCTIONS[symbol] ?? `maker.pieces.${name}` };
}
