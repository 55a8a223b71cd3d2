import { arrived, download, type Download } from '../../../../runtime/download.ts';
import type { Look } from '../../rules/room/room.ts';
import type { Scenery } from '../types.ts';

export const LOOKS: Record<Look, Download<Scenery>> = {
  castles: download(async () => (await import('./castles/index.ts')).CASTLES),
  sea: download(async () => (await import('./sea/index.ts')).SEA),
  biscuits: download(async () => (await import('./biscuits/index.ts')).BISCUITS),
  toys: download(async () => (await import('./toys/index.ts')).TOYS),
  crystals: download(async () => (await import('./crystals/index.ts')).CRYSTALS),
  playground: download(async () => (await import('./playground/index.ts')).PLAYGROUND),
  woods: download(async () => (await import('./woods/index.ts')).WOODS),
  clocks: download(async () => (await import('./clocks/index.ts')).CLOCKS),
};

/** For drawing. No room is entered before its look has arrived. */
export function sceneryOf(look: Look): Scenery {
  return arrived(LOOKS[look]);
}

export function picturesOf({ backdrop: { landmarks, layers, mote }, trimmings }: Scenery): string[] {
  const { texture, sprigs, pendant } = trimmings;
  const scenery = [...landmarks, ...layers, mote].map(({ picture }) => picture);
  const answers = layers.flatMap((layer) => ('answer' in layer && layer.answer?.picture) || []);
  return [...scenery, ...answers, ...sprigs, pendant, ...(texture ? [texture] : [])];
}
