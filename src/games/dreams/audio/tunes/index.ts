import type { Tune } from '../../../../runtime/audio/tune.ts';
import { download, type Download } from '../../../../runtime/download.ts';
import type { TuneName } from '../../rules/room/room.ts';

/** All in C major or A minor, so that effects on C, D, E, G and A suit them. */
export const TUNES: Record<TuneName, Download<Tune>> = {
  lullaby: download(async () => (await import('./lullaby.ts')).LULLABY),
  castles: download(async () => (await import('./castles.ts')).CASTLES_TUNE),
  sea: download(async () => (await import('./sea.ts')).SEA_TUNE),
  biscuits: download(async () => (await import('./biscuits.ts')).BISCUITS_TUNE),
  toys: download(async () => (await import('./toys.ts')).TOYS_TUNE),
  crystals: download(async () => (await import('./crystals.ts')).CRYSTALS_TUNE),
  playground: download(async () => (await import('./playground.ts')).PLAYGROUND_TUNE),
  woods: download(async () => (await import('./woods.ts')).WOODS_TUNE),
  clocks: download(async () => (await import('./clocks.ts')).CLOCKS_TUNE),
};
