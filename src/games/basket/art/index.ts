import { download, type Download } from '../../../runtime/download.ts';
import { nth } from '../../../sim/lists.ts';
import type { Land } from '../lands.ts';
import type { Thing } from '../rules/state.ts';
import { animal } from './animal/index.ts';
import { funky } from './funky/index.ts';
import type { LandArt, Scenery } from './types.ts';
import { unicorn } from './unicorn/index.ts';
import { witch } from './witch/index.ts';

export const LAND_ART: Record<Land, LandArt> = { unicorn, animal, funky, witch };

export const SCENERY: Record<Land, Download<Scenery>> = {
  unicorn: download(async () => (await import('./unicorn/scenery.ts')).SCENERY),
  animal: download(async () => (await import('./animal/scenery.ts')).SCENERY),
  funky: download(async () => (await import('./funky/scenery.ts')).SCENERY),
  witch: download(async () => (await import('./witch/scenery.ts')).SCENERY),
};

export function pictureOf(art: LandArt, { kind, id, look = '' }: Thing): string {
  return art.looks?.[look]?.picture ?? nth(art.things[kind].pictures, id);
}
