import type { Tune } from '../../../../runtime/audio/tune.ts';
import { download, type Download } from '../../../../runtime/download.ts';
import type { Land } from '../../lands.ts';

export const TUNES: Record<Land | 'menu', Download<Tune>> = {
  menu: download(async () => (await import('./menu.ts')).MENU_TUNE),
  unicorn: download(async () => (await import('./unicorn.ts')).UNICORN_TUNE),
  animal: download(async () => (await import('./animal.ts')).ANIMAL_TUNE),
  funky: download(async () => (await import('./funky.ts')).FUNKY_TUNE),
  witch: download(async () => (await import('./witch.ts')).WITCH_TUNE),
};
