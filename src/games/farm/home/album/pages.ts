import type { FarmWords } from '../../words/index.ts';
import { ANIMALS } from '../rules/animals.ts';
import { CROSSES } from '../rules/flowers.ts';
import type { Home } from '../rules/home.ts';
import { hasFound } from './entries.ts';

export type HomePageName = 'crosses' | 'animals';
export type PageName = 'flowers' | HomePageName;

const FOUND: Record<HomePageName, (home: Home) => boolean[]> = {
  crosses: (home) => CROSSES.map((cross) => hasFound(home, cross)),
  animals: (home) => ANIMALS.map((animal) => home.animals.includes(animal)),
};

export function tallyOf(page: HomePageName, home: Home, t: FarmWords): string {
  const found = FOUND[page](home);
  return t('album.found', { count: found.filter(Boolean).length, all: found.length });
}
