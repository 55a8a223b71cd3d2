import { download, type Download } from '../../../../runtime/download.ts';
import type { Land } from '../../lands.ts';
import { COMMON_LOOKS } from '../art/index.ts';
import { LOOKS as animal } from './animal/looks.ts';
import { LOOKS as funky } from './funky/looks.ts';
import type { Looks, OpenLand } from './land.ts';
import { LOOKS as unicorn } from './unicorn/looks.ts';
import { LOOKS as witch } from './witch/looks.ts';

export const looksOf = (land: Land): Looks => ({
  ...COMMON_LOOKS,
  ...{ unicorn, animal, funky, witch }[land],
});

export const STAGES: Record<Land, Download<OpenLand>> = {
  unicorn: download(async () => (await import('./unicorn/index.ts')).open),
  animal: download(async () => (await import('./animal/index.ts')).open),
  funky: download(async () => (await import('./funky/index.ts')).open),
  witch: download(async () => (await import('./witch/index.ts')).open),
};
