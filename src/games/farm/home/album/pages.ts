import { ANIMALS } from '../rules/animals.ts';
import { CROSSES } from '../rules/flowers.ts';
import { animalEntry, crossEntry, type Entry, type Finds } from './entries.ts';

export type HomePageName = 'crosses' | 'animals';
export type PageName = 'flowers' | HomePageName;

export const PAGE_WORDS: Record<PageName, { label: string; about: string }> = {
  flowers: { label: 'Flowers', about: 'Any flower may bloom in a rare colour!' },
  crosses: { label: 'Home flowers', about: 'Water two kinds side by side!' },
  animals: { label: 'Animals', about: 'They come for what they like!' },
};

const ENTRIES: Record<HomePageName, (finds: Finds) => Entry[]> = {
  crosses: (finds) => CROSSES.map((cross) => crossEntry(cross, finds)),
  animals: (finds) => ANIMALS.map((animal) => animalEntry(animal, finds)),
};

export function tallyOf(page: HomePageName, finds: Finds): string {
  const entries = ENTRIES[page](finds);
  return `${entries.filter(({ isFound }) => isFound).length} of ${entries.length} found.`;
}
